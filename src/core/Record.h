#pragma once

#include "core/Fault.h"
#include "core/PlayerId.h"
#include "core/Trace.h"

#include <QMap>

#include <cstdint>
#include <optional>
#include <vector>

namespace warren {

/// One of a game's actions, as an index into its list of them.
using Action = int;
/// The last move of an opponent that has failed or given up. It is in no game's list.
constexpr Action forfeit = 255;

/// Where a game starts.
struct Board {
    QString id;         ///< A game ID, or the path of a level file.
    QString level = {}; ///< The level's text; empty when the ID says it all.

    bool operator==(const Board&) const = default;
};

/// One move from one seat.
struct Move {
    Action action = 0;
    std::uint32_t note = 0; ///< Whatever else it carries, which only its own game reads.

    bool operator==(const Move&) const = default;
};

/// A game as its board and the moves made. It replays without whoever made it.
struct Record {
    Board board;
    PlayerId player = {};
    std::vector<Move> moves = {};
    /// What the program printed while choosing each move. The key one past the last move holds
    /// what it printed before it failed.
    QMap<int, QString> printed = {};
    std::optional<Fault> fault = {};
    bool assisted = false; ///< Played with hints, second tries or the hidden parts shown.
    /// How a traced program chose each of its moves, with the same keys as `printed`.
    QMap<int, Trace> traces = {};
    QList<TracedFile> code = {}; ///< What the traces refer to. The player's own file is first.
    /// Who has the other seat, unless that is the game's usual opponent.
    std::optional<PlayerId> opponent = {};
    std::optional<Fault> opponentFault = {}; ///< Why the last move is a forfeit.

    bool operator==(const Record&) const = default;
    bool isByHand() const { return player.isPerson(); }
    /// Two people play it, at one keyboard.
    bool isForTwo() const { return isByHand() && opponent && opponent->isPerson(); }
    QString mainFile() const { return code.value(0).path; }
    int length() const { return static_cast<int>(moves.size()); }
};

} // namespace warren
