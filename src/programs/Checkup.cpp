#include "programs/Checkup.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/Contestant.h"
#include "programs/find/Finder.h"

#include <mutex>

namespace warren {
namespace {

using Stage = ProgramError::Stage;

void playStarter(Language language, bool confined, const Cancel& cancel) {
    const GameType& game = *catalog::games().front();
    const LanguageSupport::Facts& facts = supportFor(language).facts();
    const Toolchain toolchain = Toolchain::find(language);
    const Pick pick = findPlayer({starterFor(game, language)}, {&game});
    QString failure;
    try {
        if (!pick.source)
            throw std::logic_error("A starter has no player");
        // An old build would hide a compiler that has broken since.
        const Contestant starter(
            game, facts.name,
            Program::build(*pick.source, game, confined, cancel, Program::Cache::Bypass));
        const auto fault =
            starter.play({GameId{game.info().name, game.info().usualSize, 1}.text()}, cancel).fault;
        if (!fault)
            return;
        failure = fault->text();
    } catch (const ProgramError& error) {
        if (error.isTheComputers())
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

Checkup Checkup::of(Language language, bool confined, const Cancel& cancel) {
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
    static std::mutex mutex;
    static QSet<QString> passed;
    const QString key = Toolchain::find(language).tool + (confined ? 'c' : 'u');
    const std::lock_guard lock(mutex);
    if (passed.contains(key))
        return;
    playStarter(language, confined, cancel);
    passed.insert(key);
}

} // namespace warren
