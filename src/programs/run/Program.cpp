#include "programs/run/Program.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "programs/languages/ProgramError.h"
#include "programs/languages/Recipe.h"
#include "programs/run/Link.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace warren {
namespace {

using Stage = ProgramError::Stage;

const platform::Sandbox* sandboxIf(bool confined) {
    return confined ? platform::Sandbox::best() : nullptr;
}

void forgetOldBuilds(const QString& builds) {
    constexpr qsizetype buildsToKeep = 1000;
    for (const QFileInfo& old : QDir(builds)
                                    .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)
                                    .mid(buildsToKeep))
        QDir(old.filePath()).removeRecursively();
}

/// The cached folder for `key`. If there is none, `fill` makes its contents out of sight first.
QString cachedBuild(const QByteArray& key, const std::function<void(const QString&)>& fill) {
    const QString builds = cacheFolder("builds");
    QString folder =
        builds + '/' + QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(32);
    if (QFileInfo::exists(folder))
        return folder;
    const QTemporaryDir draft(builds + "/draft-XXXXXX");
    if (!draft.isValid())
        throw InputError(
            Text::tr("Cannot make a folder in %1: %2.").arg(builds, draft.errorString()));
    fill(draft.path());
    // If this fails, another build of the same content got there first.
    QDir().rename(draft.path(), folder);
    forgetOldBuilds(builds);
    return folder;
}

ProgramError buildError(QString output, const Recipe& recipe, const QString& ownFile) {
    static const QRegularExpression place(
        R"re(src/([^\s:"]+)(?::(\d+):(?:\d+:)? (?:fatal )?error: ([^\n]*)|", line (\d+)))re");
    static const QRegularExpression indentation(R"(^Sorry: ([^\n]*) \(([^\s,]+), line (\d+)\))");
    QString file = ownFile;
    int line = 0;
    QString cause = output.trimmed().section('\n', -1);
    if (const auto match = place.match(output); match.hasMatch()) {
        file = recipe.originals.value(match.captured(1), ownFile);
        line = (match.captured(2) + match.captured(4)).toInt();
        cause = match.hasCaptured(3) ? match.captured(3) : cause;
        // javac names the symbol three lines further down.
        if (cause == "cannot find symbol")
            cause +=
                ": " + output.mid(match.capturedEnd()).section("symbol:", 1).section('\n', 0, 0);
    } else if (const auto sorry = indentation.match(output); sorry.hasMatch()) {
        file = recipe.originals.value(sorry.captured(2), ownFile);
        line = sorry.captured(3).toInt();
        cause = sorry.captured(1);
        output.clear();
    }
    for (const auto& [name, original] : recipe.originals.toStdMap())
        output.replace("src/" + name, original);
    const QString headline = line > 0 ? Text::tr("%1 does not compile. Line %2: %3")
                                            .arg(file, QString::number(line), excerpt(cause, 200))
                                      : Text::tr("%1 does not compile.").arg(file);
    return {Stage::Build, (headline + '\n' + printable(output.left(8000))).trimmed(), file, line};
}

void compile(const Recipe& recipe, const platform::Launch& launch, const QString& ownFile,
             const Cancel& cancel) {
    for (const auto& [path, text] : recipe.files.toStdMap())
        writeFileAndFolder(launch.folder + '/' + path, text.toUtf8());
    Link compiler(launch, cancel);
    compiler.allow(buildAllowance);
    try {
        if (compiler.runToEnd() != 0)
            throw buildError(compiler.takePrinted(), recipe, ownFile);
    } catch (const Link::Broken& broken) {
        throw buildError(compiler.takePrinted() + '\n' +
                             Text::tr("The compiler was stopped. %1").arg(broken.fault.message),
                         recipe, ownFile);
    }
}

void checkFits(const Source& source, const GameType& game) {
    const QString& file = source.files[0].path;
    if (source.className.isEmpty())
        throw ProgramError(
            Stage::Build,
            Text::tr("%1 has no player: no class in it extends Player, Animal or Puzzle.")
                .arg(file),
            file);
    if (source.interface == "matuszek" && source.language != Language::Java)
        throw ProgramError(Stage::Build,
                           Text::tr("%1 uses Matuszek's interface, which only Java has. Extend "
                                    "Player and write decide().")
                               .arg(file),
                           file);
    const GameInfo& own = catalog::game(source.game()).info();
    if (own.family != game.info().family)
        throw ProgramError(
            Stage::Build,
            Text::tr("%1 is a player for %2, not for %3.").arg(file, own.title, game.info().title),
            file);
}

} // namespace

QString unconfinedWarning() {
    const QString obstacle = platform::Sandbox::whyNone();
    return obstacle.isEmpty()
               ? QString()
               : Text::tr(
                     "Programs run unconfined, with your own access to files and the network: %1.")
                     .arg(obstacle);
}

QString cacheFolder(const QString& name) {
    QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/warren/" + name;
    if (QDir().mkpath(folder) && QFileInfo(folder).isWritable())
        return folder;
    static const QTemporaryDir temporary;
    QDir().mkpath(temporary.filePath(name));
    return temporary.filePath(name);
}

Program Program::build(const Source& source, const GameType& game, bool confined,
                       const Cancel& cancel) {
    Source known = source;
    // With its method misspelt or missing, let the compiler say so.
    if (known.interface.isEmpty())
        known.interface = game.info().family;
    checkFits(known, game);
    const Toolchain toolchain = Toolchain::find(known.language);
    const Recipe recipe = Recipe::of(known, toolchain);
    const QString key =
        (recipe.build + recipe.files.keys() + recipe.files.values()).join(QChar(0)) +
        QString::number(QFileInfo(toolchain.tool).lastModified().toSecsSinceEpoch()) +
        (confined ? "c" : "u");
    const QString folder = cachedBuild(key.toUtf8(), [&](const QString& draft) {
        compile(recipe,
                {recipe.build[0], recipe.build.mid(1), draft, true, toolchain.folders,
                 sandboxIf(confined)},
                known.files[0].path, cancel);
    });
    // Only Java has an interface for each set of rules.
    return {
        {recipe.run[0], recipe.run.mid(1), folder, false, toolchain.folders, sandboxIf(confined)},
        recipe.originals,
        known.language == Language::Java ? known.game() : game.info().name};
}

Program Program::adopt(const QString& path, const GameType& game, bool confined) {
    const QByteArray bytes = readFile(path, 64 * megabyte);
    const QString folder = cachedBuild(bytes, [&](const QString& draft) {
        writeFile(draft + "/player", bytes);
        QFile::setPermissions(draft + "/player",
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    });
    return {{"./player", {}, folder, false, {}, sandboxIf(confined)}, {}, game.info().name};
}

} // namespace warren
