#include "programs/ToolchainCheck.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/ComputerPlayer.h"
#include "programs/find/Finder.h"
#include "programs/run/BuildChecksum.h"

#include <QDeadlineTimer>

#include <map>
#include <mutex>

namespace warren {
namespace {

using Stage = ProgramError::Stage;

void playStarter(Language language, bool confined, const Cancel& cancel) {
    const GameType& game = *catalog::games().front();
    const LanguageSupport::Facts& facts = supportFor(language).facts();
    const Toolchain toolchain = Toolchain::find(language);
    const Source source = starterSource(game, language);
    QString failure;
    try {
        // A cached build would hide a compiler that has broken since.
        const ComputerPlayer starter(
            game, facts.name,
            Program::build(supportFor(language).recipeFor(source, toolchain, Tracing::Off),
                           confined, cancel, Program::Cache::Bypass));
        const auto fault =
            starter.play({GameId{game.info().name, game.info().defaultSize, 1}.text()}, cancel)
                .fault;
        if (!fault)
            return;
        failure = fault->text();
    } catch (const ProgramError& error) {
        if (error.isEnvironmentFailure())
            throw;
        failure = error.message();
    }
    throw ProgramError(
        Stage::Toolchain,
        Text::tr("%1 does not work on this computer: Warren's own starter fails with %2. %3")
                .arg(facts.title, toolchain.tool, Toolchain::remedy(language)) +
            '\n' + failure);
}

} // namespace

ToolchainCheck ToolchainCheck::of(Language language, bool confined, const Cancel& cancel) {
    try {
        playStarter(language, confined, cancel);
        const Toolchain toolchain = Toolchain::find(language);
        return {language, true,
                toolchain.version.isEmpty()
                    ? toolchain.tool
                    : Text::tr("%1, at %2").arg(toolchain.version, toolchain.tool)};
    } catch (const ProgramError& error) {
        return {language, false, error.message()};
    }
}

void requireWorking(Language language, bool confined, const Cancel& cancel) {
    // A failure is cached long enough to grade a class, yet a repair is soon noticed.
    constexpr std::chrono::seconds failureLifetime(20);
    struct CachedCheck {
        std::optional<ProgramError> failure;
        QDeadlineTimer expiry; ///< A default-constructed timer has expired.
    };
    static std::mutex mutex;
    static std::map<QString, CachedCheck> checks;
    const QString tool = Toolchain::find(language).tool;
    const std::lock_guard lock(mutex);
    CachedCheck& check = checks[tool + (confined ? 'c' : 'u')];
    if (check.expiry.hasExpired()) {
        try {
            playStarter(language, confined, cancel);
            check = {std::nullopt, QDeadlineTimer::Forever};
        } catch (const ProgramError& error) {
            if (error.stage != Stage::Toolchain)
                throw;
            check = {error, failureLifetime};
        }
    }
    if (check.failure)
        throw ProgramError(*check.failure);
}

Program buildChecked(const Recipe& recipe, bool confined, const Cancel& cancel) {
    const auto checkToolchain = [language = recipe.language, confined](const Cancel& stop) {
        requireWorking(language, confined, stop);
    };
    try {
        Program program = Program::build(recipe, confined, cancel);
        program.checkToolchain = [checkToolchain,
                                  folder = program.launch.folder](const Cancel& stop) {
            if (!isBuildIntact(folder))
                throw ProgramError(Stage::Machine,
                                   Text::tr("This computer's build of it changed while it was in "
                                            "use. Try again, and Warren will build it afresh."));
            checkToolchain(stop);
        };
        return program;
    } catch (const ProgramError& error) {
        // A student who is typing should not wait for this check to see a mistake in their code.
        if (error.stage == Stage::Build && (!recipe.warmCompiler || error.diagnostics.isEmpty()))
            checkToolchain(cancel);
        throw;
    }
}

} // namespace warren
