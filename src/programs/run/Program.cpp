#include "programs/run/Program.h"

#include "core/InputError.h"
#include "platform/System.h"
#include "programs/languages/Advice.h"
#include "programs/run/BuildChecksum.h"
#include "programs/run/BuildError.h"
#include "programs/run/ProcessChannel.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>
#include <QThread>
#include <QUuid>

#include "programs/run/WarmCompiler.h"
#include <filesystem>
#include <mutex>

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

using Fill = std::function<void(const QString& folder)>;

QString uniqueBuildName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// Also succeeds if a concurrent build made `folder` first. On Windows this retries, because a
/// virus scanner holds new files open for a moment, and their folder cannot move until then.
bool moveIntoPlace(const QString& draft, const QString& folder) {
    constexpr int pauseMilliseconds = 100;
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    // A program may still be running in a damaged build, so forgetOldBuilds() removes it later.
    if (!isBuildIntact(folder))
        QDir().rename(folder, folder + '-' + uniqueBuildName());
    for (int retries = platform::isWindows ? 30 : 0;
         !QDir().rename(draft, folder) && !isBuildIntact(folder); --retries) {
        if (retries == 0)
            return false;
        QThread::msleep(pauseMilliseconds);
    }
    return true;
}

/// Dates a build to the present, so that forgetOldBuilds() spares it while it is in use.
void markBuildUsed(const QString& folder) {
    std::error_code ignored;
    std::filesystem::last_write_time(QFileInfo(folder).filesystemFilePath(),
                                     std::filesystem::file_time_type::clock::now(), ignored);
}

/// Returns the folder `builds/name`. If it is missing or damaged, `fill` writes a draft that is
/// then renamed.
QString buildOnce(const QString& builds, const QString& name, const Fill& fill) {
    QString folder = builds + '/' + name;
    if (isBuildIntact(folder)) {
        markBuildUsed(folder);
        return folder;
    }
    QDir().mkpath(builds);
    const QTemporaryDir draft(builds + "/draft-XXXXXX");
    try {
        if (!draft.isValid())
            throw InputError(
                Text::tr("Cannot make a folder in %1: %2.").arg(builds, draft.errorString()));
        fill(draft.path());
        writeBuildChecksum(draft.path(), name);
        if (!moveIntoPlace(draft.path(), folder))
            throw InputError(Text::tr("Cannot keep a build in %1.").arg(builds));
    } catch (const InputError& error) {
        throw ProgramError(Stage::Machine,
                           Text::tr("This computer could not build it. %1").arg(error.message()));
    }
    forgetOldBuilds(builds);
    return folder;
}

/// Builds in the cache, or else in a temporary folder that lasts until Warren exits.
QString cachedBuild(const QByteArray& key, Program::Cache cache, const Fill& fill) {
    const QString name = QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(32);
    try {
        if (cache == Program::Cache::Use)
            return buildOnce(cacheFolder("builds"), name, fill);
    } catch (const ProgramError& error) {
        if (error.stage != Stage::Machine)
            throw;
    }
    static const QTemporaryDir temporary;
    if (!temporary.isValid())
        throw ProgramError(
            Stage::Machine,
            Text::tr("This computer could not build it. Cannot make a temporary folder: %1.")
                .arg(temporary.errorString()));
    return buildOnce(temporary.path(), cache == Program::Cache::Use ? name : uniqueBuildName(),
                     fill);
}

void checkNames(const Recipe& recipe) {
    constexpr qsizetype longestName = 200;
    constexpr qsizetype longestPath = 2000;
    for (const QString& path : recipe.files.keys())
        for (const QString& name : path.split('/'))
            if (name.toUtf8().size() > longestName || path.toUtf8().size() > longestPath)
                throw ProgramError(Stage::Build,
                                   Text::tr("%1 does not compile. The name %2 is too long for a "
                                            "file; give it a shorter one.")
                                       .arg(recipe.originals[recipe.mainFile].path, excerpt(name)),
                                   recipe.originals[recipe.mainFile].path);
    // The code would build on another system, so this is not the student's failure.
    if (const QString unfit = platform::firstUnfitPath(recipe.files.keys()); !unfit.isEmpty())
        throw ProgramError(
            Stage::Machine,
            Text::tr("This computer could not build it: its system cannot use the name "
                     "%1. Rename it, or use Linux.")
                .arg(excerpt(unfit.section('/', 1))));
}

QString keyOf(const Recipe& recipe) {
    return (recipe.build + recipe.files.keys() + recipe.files.values()).join(QChar(0)) +
           QString::number(QFileInfo(recipe.toolchain.tool).lastModified().toSecsSinceEpoch()) +
           (recipe.library ? keyOf(*recipe.library) : QString());
}

void writeClasses(const QMap<QString, QByteArray>& classes, const QString& folder) {
    for (const auto& [path, bytes] : classes.toStdMap())
        writeScratchFile(folder + "/classes/" + path, bytes);
}

void compile(const Recipe& recipe, const platform::Launch& launch, const Cancel& cancel) {
    for (const auto& [path, text] : recipe.files.toStdMap())
        writeScratchFile(launch.folder + '/' + path, text.toUtf8());
    ProcessChannel compiler(launch, cancel);
    compiler.resetLimits(buildTimeLimit);
    try {
        if (compiler.runToEnd() != 0)
            throw buildError(compiler.takePrinted(), recipe);
    } catch (const ProcessChannel::Broken& broken) {
        throw buildError(compiler.takePrinted() + '\n' +
                             Text::tr("The compiler was stopped. %1").arg(broken.fault.message),
                         recipe);
    }
}

} // namespace

QString unconfinedWarning() {
    const QString obstacle = platform::Sandbox::whyNone();
    return obstacle.isEmpty() ? QString()
                              : Text::tr("Programs run unconfined, which means that they can use "
                                         "your files and the network. The cause: %1.")
                                    .arg(obstacle);
}

QString describeConfinement() {
    const platform::Sandbox* sandbox = platform::Sandbox::best();
    return sandbox == nullptr ? unconfinedWarning()
                              : Text::tr("Programs run in a sandbox, which protects your computer. "
                                         "%2 The sandbox is %1.")
                                    .arg(sandbox->name(), sandbox->promise());
}

QString cacheFolder(const QString& name) {
    return platform::userFolder(QStandardPaths::GenericCacheLocation) + "/warren/" + name;
}

Program Program::build(const Recipe& recipe, bool confined, const Cancel& cancel, Cache cache) {
    checkNames(recipe);
    const Toolchain& toolchain = recipe.toolchain;
    const QString key = keyOf(recipe) + (confined ? "c" : "u");
    const auto warm = recipe.warmCompiler ? WarmCompiler::existing() : nullptr;
    const QString folder = cachedBuild(key.toUtf8(), cache, [&](const QString& draft) {
        const auto library =
            recipe.library
                ? filesWithin(build(*recipe.library, confined, cancel).launch.folder + "/classes")
                : QMap<QString, QByteArray>();
        if (const auto output =
                warm ? warm->compile(recipe, library, confined, cancel) : std::nullopt) {
            if (output->status != 0)
                throw buildError(output->printed, recipe);
            writeClasses(output->classes, draft);
            return;
        }
        writeClasses(library, draft);
        compile(recipe,
                {recipe.build[0], recipe.build.mid(1), draft, true, toolchain.folders,
                 sandboxIf(confined)},
                cancel);
    });
    // After a build from the cache, the student's next edit should find the compiler ready too.
    if (warm)
        warm->prepare(recipe, confined);
    return {.launch = {recipe.run[0], recipe.run.mid(1), folder, false, toolchain.folders,
                       sandboxIf(confined)},
            .originals = recipe.originals,
            .language = recipe.language,
            .fallbackLines = recipe.fallbackLines};
}

Program Program::traced(int firstRecorded) const {
    Program copy = *this;
    copy.launch.environment =
        QStringList{"WARREN_TRACE=1", QString("WARREN_TRACE_FROM=%1").arg(firstRecorded)};
    return copy;
}

Fault Program::located(Fault fault) const {
    if (fault.line <= 0 && !fallbackLines.file.isEmpty()) {
        fault.file = fallbackLines.file;
        fault.line = fallbackLines.lineFor(fault.message);
    }
    fault.advice = adviceOnFault(fault, language);
    const auto original = originals.find(fault.file);
    fault.file = fault.line <= 0               ? QString()
                 : original != originals.end() ? original->path
                                               : excerpt(fault.file);
    return fault;
}

Program Program::fromExecutable(const QString& path, const GameType& game, bool confined) {
    const QByteArray bytes = readFile(path, 64 * megabyte);
    const QString folder = cachedBuild(bytes, Cache::Use, [&](const QString& draft) {
        const QString copy = draft + (platform::isWindows ? "/player.exe" : "/player");
        writeFile(copy, bytes);
        QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    });
    return {{"./player", {}, folder, false, {}, sandboxIf(confined)}, {}, {}, game.info().name};
}

} // namespace warren
