#include "ui/common/PlayerChoice.h"

#include "core/InputError.h"
#include "core/Text.h"
#include "programs/languages/ProgramError.h"

#include <QDir>

namespace warren {

PlayerChoice PlayerChoice::of(const PlayerId& id) {
    return {id, [id](const GameType& game, const Cancel& cancel, Tracing first) {
                const bool confined = id.isProgram() && platform::Sandbox::best() != nullptr;
                return ComputerPlayer::named(game, id.name(), confined, cancel, first);
            }};
}

PlayerChoice PlayerChoice::withFixedGame(const std::optional<Record>& listed) const {
    if (!listed)
        return *this;
    return {id, [make = make, record = *listed](const GameType& game, const Cancel& cancel,
                                                Tracing first) {
                return make(game, cancel, first).withFixedGame(record);
            }};
}

std::optional<PlayerId> idOf(const OpponentChoice& opponent) {
    return opponent ? std::optional(opponent->id) : std::nullopt;
}

OpponentChoice effectiveOpponent(const GameType& game, const OpponentChoice& opponent,
                                 bool isByHand) {
    const bool applies = opponent && game.otherSide() != nullptr &&
                         opponent->id != PlayerId::builtIn(game.info().defaultOpponent) &&
                         (isByHand || !opponent->id.isPerson());
    return applies ? opponent : std::nullopt;
}

std::optional<ComputerPlayer> makeOpponent(const OpponentChoice& opponent, const GameType& game,
                                           const Cancel& cancel) {
    return opponent ? std::optional(makeOpponent(*opponent, game, cancel)) : std::nullopt;
}

ComputerPlayer makeOpponent(const PlayerChoice& opponent, const GameType& game,
                            const Cancel& cancel) {
    try {
        return opponent.make(otherSideOf(game), cancel, Tracing::Off);
    } catch (const ProgramError& error) {
        throw OpponentError(error);
    } catch (const InputError& error) {
        throw OpponentError(ProgramError(ProgramError::Stage::NoPlayer, error.message()));
    }
}

bool isOutdated(const Record& record) {
    const QFileInfo player(record.player.name());
    if (!record.player.isProgram() || !player.isFile() || !languageOfFile(player.fileName()))
        return false;
    const auto isUnchanged = [&](const TracedFile& file) {
        return decodeText(readFile(player.dir().filePath(file.path), sourceFileLimit)) == file.text;
    };
    try {
        return record.code.isEmpty() ||
               !std::all_of(record.code.begin(), record.code.end(), isUnchanged);
    } catch (const InputError&) {
        return true;
    }
}

QString labelOfPlayer(const QString& name) {
    // The fox that comes with the assignment is called "given" in commands and files.
    return name.isEmpty()    ? Text::tr("You")
           : name == "given" ? Text::tr("standard")
                             : excerpt(name.section('/', -1), 60);
}

QString labelOfOpponent(const GameType& game, const std::optional<PlayerId>& opponent) {
    return opponent && opponent->isPerson() ? Text::tr("another person")
                                            : labelOfPlayer(game.opponentName(opponent));
}

} // namespace warren
