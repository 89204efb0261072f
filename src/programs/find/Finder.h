#pragma once

#include "programs/languages/ProgramError.h"
#include "programs/languages/Source.h"

#include <optional>

namespace warren {

/// The player picked from someone's files.
struct FoundPlayer {
    std::optional<Source> source; ///< Nothing if there is no player.
    QStringList candidates;       ///< The paths of all the players, the likeliest first.
    QString why;                  ///< Why this one, if there were several.
    /// With no player, what is known beyond that: it is for another game, say.
    std::optional<ProgramError> obstacle;
};

struct PlayerQuery {
    /// Null for whichever game the files are written for.
    const GameType* game = nullptr;
    QString path = {};       ///< The file to pick, if it has a player.
    bool isOnlyThat = false; ///< The others are then only its helpers.
};

/// The one way to find a player. It is a class that extends a kit's base, however indirectly, and
/// its helpers are the files that it uses, but never a copy of the assignment's own.
/// Where two files would do, the earlier wins.
FoundPlayer findPlayer(const QList<SourceFile>& files, const PlayerQuery& wanted);

} // namespace warren
