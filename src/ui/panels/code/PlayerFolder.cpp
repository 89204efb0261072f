#include "ui/panels/code/PlayerFolder.h"

#include "programs/IdeFolder.h"
#include "programs/find/Work.h"
#include "ui/workspace/files/KnownProjects.h"

#include <QDir>

namespace warren {

QString makeProjectOf(const QString& path, const GameType& game, const Cancel& cancel) {
    const FoundPlayer pick = findPlayerAt(path, &game, cancel);
    if (!pick.source)
        throw pick.obstacle.value_or(ProgramError(ProgramError::Stage::NoPlayer, {}));
    const Source& source = *pick.source;
    // A Java player's package decides how deep in the project folder its file lies.
    const QString wanted = supportFor(source.language).ideKitFor(source).playerPlace;
    const QString tail = '/' + (wanted.isEmpty() ? source.files[0].name : wanted);
    const QString own = path.endsWith(tail) ? path.chopped(tail.size()) : QString();
    const bool isOurs = knownProjects::isInWarrensFolder(own);
    const QString folder = isOurs ? own : knownProjects::newFolder(game.info().name);
    QString player = writeIdeFolder(folder, *source.game, source.language, source.files[0], cancel);
    for (const SourceFile& helper : isOurs ? QList<SourceFile>() : source.files.mid(1)) {
        // A helper from above the player's folder would be written outside the new folder.
        const QString place = helper.path.startsWith("..") ? helper.name : helper.path;
        writeFileAndFolder(QFileInfo(player).dir().filePath(place), helper.bytes());
    }
    return player;
}

} // namespace warren
