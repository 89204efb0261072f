#pragma once

#include "programs/ComputerPlayer.h"

namespace warren {

/// Who plays: a person, or a player that may first have to be built.
struct PlayerChoice {
    PlayerId id;
    /// May take seconds for a program, so it belongs on another thread. `first` is as for
    /// ComputerPlayer::named().
    std::function<ComputerPlayer(const GameType&, const Cancel&, Tracing first)> make = {};

    /// A program is whatever is at its path when it plays.
    static PlayerChoice of(const PlayerId& id);
    static PlayerChoice builtIn(const QString& name) { return of(PlayerId::builtIn(name)); }
    static PlayerChoice program(const QString& path) { return of(PlayerId::program(path)); }

    /// As ComputerPlayer::keeping(), if there is a game to keep.
    PlayerChoice keeping(const std::optional<Record>& listed) const;
};

/// Who has the other seat of a game with two sides; nothing for its usual opponent.
using OpponentChoice = std::optional<PlayerChoice>;

std::optional<PlayerId> idOf(const OpponentChoice& opponent);
/// What comes of that choice in one game. Nothing if it is the usual opponent anyway, if the game
/// has one side, or if it is a second person with no first.
OpponentChoice seatedIn(const GameType& game, const OpponentChoice& opponent, bool isByHand);
/// Builds an opponent who is not a person, for a player of `game`. Throws OpponentError or
/// Cancelled.
ComputerPlayer makeOpponent(const PlayerChoice& opponent, const GameType& game,
                            const Cancel& cancel);
std::optional<ComputerPlayer> makeOpponent(const OpponentChoice& opponent, const GameType& game,
                                           const Cancel& cancel);

/// Whether a record's player is a source file, and that or a helper is no longer what played.
bool isOutdated(const Record& record);

/// A player's name as a short label.
QString labelOfPlayer(const QString& name);
QString labelOfOpponent(const GameType& game, const std::optional<PlayerId>& opponent);

} // namespace warren
