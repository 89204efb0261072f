#pragma once

#include "programs/languages/ProgramError.h"
#include "programs/languages/Source.h"

#include <optional>

namespace warren {

/// The result of findPlayer().
struct FoundPlayer {
    std::optional<Source> source; ///< This is nullopt if there is no usable player.
    QStringList candidates;       ///< The paths of all the players, the likeliest first.
    QString why;                  ///< Why this player was chosen, if there were several.
    /// Why there is no source, if more is known: for example, the player is for another game.
    std::optional<ProgramError> obstacle;
};

/// Tells findPlayer() which player to look for.
struct PlayerQuery {
    /// The game to play, or null for whichever game the files are written for.
    const GameType* game = nullptr;
    QString path = {};       ///< The file to pick, if it has a player.
    bool isOnlyPath = false; ///< If true, files other than `path` can only be helpers.
};

/// Finds the class that extends a kit's base class, directly or not, and the helper files that it
/// uses. Copies of the assignment's own classes are left out. An earlier file wins a tie.
FoundPlayer findPlayer(const QList<SourceFile>& files, const PlayerQuery& wanted);
/// Returns the player in starterFor().
Source starterSource(const GameType& game, Language language);

} // namespace warren
