#pragma once

#include "programs/Contestant.h"

namespace warren {

/// Who plays: a person, or a player that may first have to be built.
struct PlayerChoice {
    QString name; ///< Empty for a person.
    /// May take seconds for a program, so it belongs on another thread.
    std::function<Contestant(const GameType&, const Cancel&)> make = {};

    /// A person if `name` is empty, a built-in player, or whatever is at that path when it plays.
    static PlayerChoice named(const QString& name);

    bool isByHand() const { return name.isEmpty(); }
    bool isProgram(const GameType& game) const {
        return !isByHand() && !game.info().players.contains(name);
    }
};

/// A player's name as a short label.
QString labelOfPlayer(const QString& name);

} // namespace warren
