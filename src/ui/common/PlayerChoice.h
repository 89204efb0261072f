#pragma once

#include "programs/Contestant.h"

namespace warren {

/// Who plays: a person, or a player that may first have to be built.
struct PlayerChoice {
    PlayerId id;
    /// May take seconds for a program, so it belongs on another thread. `first` is as for
    /// Contestant::named().
    std::function<Contestant(const GameType&, const Cancel&, Tracing first)> make = {};

    /// A program is whatever is at its path when it plays.
    static PlayerChoice of(const PlayerId& id);
    static PlayerChoice builtIn(const QString& name) { return of(PlayerId::builtIn(name)); }
    static PlayerChoice program(const QString& path) { return of(PlayerId::program(path)); }

    /// As Contestant::keeping(), if there is a game to keep.
    PlayerChoice keeping(const std::optional<Record>& listed) const;
};

/// Whether a record's player is a source file, and that or a helper is no longer what played.
bool isOutdated(const Record& record);

/// A player's name as a short label.
QString labelOfPlayer(const QString& name);

} // namespace warren
