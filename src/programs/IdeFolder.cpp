#include "programs/IdeFolder.h"

#include "core/InputError.h"
#include "programs/ToolchainCheck.h"
#include "programs/find/Finder.h"
#include "programs/find/Zip.h"

#include <QDir>
#include <QRegularExpression>

namespace warren {
namespace {

using FileBytes = QMap<QString, QByteArray>;

FileBytes filesOfKit(const IdeKit& kit, const Cancel& cancel) {
    FileBytes files;
    for (const auto& [path, text] : kit.files.toStdMap())
        files[kit.recipe ? path : kit.place + '/' + path] = text.toUtf8();
    if (!kit.recipe)
        return files;
    files.insert(filesWithin(buildChecked(*kit.recipe, false, cancel).launch.folder + "/classes"));
    QList<ZipEntry> entries;
    // javac recompiles a source in the jar unless that source is older than its class file.
    for (const auto& [path, bytes] : files.toStdMap())
        entries.append({path, bytes, false, kit.files.contains(path) ? 1 : 0});
    return {{kit.place, zipped(entries)}};
}

/// Returns the IDE settings and the README. A leading _ in a resource's name stands for a dot.
FileBytes settingsFor(const GameType& game, Language language, const QString& player) {
    FileBytes files;
    for (const auto& [path, bytes] :
         filesWithin(":/ide/" + supportFor(language).facts().name).toStdMap())
        files[QString(path).replace(QRegularExpression("^_"), ".")] = bytes;
    files["README.TXT"] =
        resourceText("ide/README.TXT").arg(game.info().title, player, game.info().name).toUtf8();
    return files;
}

} // namespace

QString writeIdeFolder(const QString& folder, const GameType& game, Language language,
                       const SourceFile& player, const Cancel& cancel) {
    // Code that is too broken to hold a player gets the starter's kit.
    const FoundPlayer own = findPlayer({player}, {&game});
    const IdeKit kit =
        supportFor(language).ideKitFor(own.source ? *own.source : starterSource(game, language));
    const QString place =
        own.source && !kit.playerPlace.isEmpty() ? kit.playerPlace : withoutTxt(player.name);
    QString path = QDir(folder).filePath(place);
    const bool isThere = QFileInfo::exists(path);
    if (isThere && decodeText(readFile(path, sourceFileLimit)) != player.text)
        throw InputError(Text::tr("%1 is already there, with other code in it. Choose another "
                                  "folder, or move that file away.")
                             .arg(path));
    for (const auto& [name, bytes] : filesOfKit(kit, cancel).toStdMap())
        writeFileAndFolder(QDir(folder).filePath(name), bytes);
    for (const auto& [name, bytes] : settingsFor(game, language, place).toStdMap())
        if (!QFileInfo::exists(QDir(folder).filePath(name)))
            writeFileAndFolder(QDir(folder).filePath(name), bytes);
    if (!isThere)
        writeFileAndFolder(path, player.bytes());
    return path;
}

} // namespace warren
