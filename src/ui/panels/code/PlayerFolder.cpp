#include "ui/panels/code/PlayerFolder.h"

#include "platform/System.h"
#include "programs/IdeFolder.h"
#include "programs/find/Work.h"

#include <QDir>

namespace warren {
namespace {

QString playersHome() {
    return platform::userFolder(QStandardPaths::DocumentsLocation) + "/Warren/";
}

} // namespace

QString newPlayerFolder(const GameType& game) {
    const QString stem = playersHome() + game.info().name + '-';
    int number = 1;
    while (QFileInfo::exists(stem + QString::number(number)))
        ++number;
    return stem + QString::number(number);
}

QString makeProjectOf(const QString& path, const GameType& game, const Cancel& cancel) {
    const FoundPlayer pick = findPlayerAt(path, &game, cancel);
    if (!pick.source)
        throw pick.obstacle.value_or(ProgramError(ProgramError::Stage::NoPlayer, {}));
    const Source& source = *pick.source;
    // A Java player's package decides how deep in the project folder its file lies.
    const QString wanted = supportFor(source.language).ideKitFor(source).playerPlace;
    const QString tail = '/' + (wanted.isEmpty() ? source.files[0].name : wanted);
    const QString own = path.endsWith(tail) ? path.chopped(tail.size()) : QString();
    const bool isOurs = own.startsWith(playersHome());
    const QString folder = isOurs ? own : newPlayerFolder(game);
    QString player = writeIdeFolder(folder, *source.game, source.language, source.files[0], cancel);
    for (const SourceFile& helper : isOurs ? QList<SourceFile>() : source.files.mid(1)) {
        // A helper from above the player's folder would be written outside the new folder.
        const QString place = helper.path.startsWith("..") ? helper.name : helper.path;
        writeFileAndFolder(QFileInfo(player).dir().filePath(place), helper.bytes());
    }
    return player;
}

} // namespace warren
