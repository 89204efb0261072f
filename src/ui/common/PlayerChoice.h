#pragma once

#include "programs/ComputerPlayer.h"

namespace warren {

/// The user's choice of player: a person, or a computer player that may need building first.
struct PlayerChoice {
    PlayerId id;
    /// Creates the player. Building a program takes seconds, so call this off the GUI thread.
    /// `first` is passed to ComputerPlayer::named().
    std::function<ComputerPlayer(const GameType&, const Cancel&, Tracing first)> make = {};

    /// A program's source is read from its path each time that `make` is called.
    static PlayerChoice of(const PlayerId& id);
    static PlayerChoice builtIn(const QString& name) { return of(PlayerId::builtIn(name)); }
    static PlayerChoice program(const QString& path) { return of(PlayerId::program(path)); }

    /// Returns a choice whose player repeats the recorded game `listed`, if one is given.
    PlayerChoice withFixedGame(const std::optional<Record>& listed) const;
};

/// The chosen opponent in a two-sided game, or nullopt for the game's default opponent.
using OpponentChoice = std::optional<PlayerChoice>;

std::optional<PlayerId> idOf(const OpponentChoice& opponent);
/// Returns the opponent that applies to one game. The result is nullopt for the default opponent,
/// in a one-sided game, and for a human opponent unless the player is human too (`isByHand`).
OpponentChoice effectiveOpponent(const GameType& game, const OpponentChoice& opponent,
                                 bool isByHand);
/// Builds a computer opponent for a player of `game`. Throws OpponentError or Cancelled.
ComputerPlayer makeOpponent(const PlayerChoice& opponent, const GameType& game,
                            const Cancel& cancel);
std::optional<ComputerPlayer> makeOpponent(const OpponentChoice& opponent, const GameType& game,
                                           const Cancel& cancel);

/// Returns whether the source file that played `record`, or a helper file, has changed since.
bool isOutdated(const Record& record);

QString labelOfPlayer(const QString& name);
QString labelOfOpponent(const GameType& game, const std::optional<PlayerId>& opponent);

} // namespace warren
