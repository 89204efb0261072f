#pragma once

#include "core/Fault.h"
#include "core/PlayerId.h"
#include "core/Trace.h"

#include <QMap>

#include <cstdint>
#include <optional>
#include <vector>

namespace warren {

/// An index into GameInfo::actions.
using Action = int;
/// The last move of an opponent that has failed or given up. It is not in GameInfo::actions.
constexpr Action forfeit = 255;

/// Identifies the starting position of a game.
struct Board {
    QString id;         ///< A game ID, or the path of a level file.
    QString level = {}; ///< The level's text, or empty if the ID alone defines the board.

    bool operator==(const Board&) const = default;
};

struct Move {
    Action action = 0;
    std::uint32_t note = 0; ///< Extra data that only the game itself interprets.

    bool operator==(const Move&) const = default;
};

/// A game stored as its board and moves. It can be replayed without the original players.
struct Record {
    Board board;
    PlayerId player = {};
    std::vector<Move> moves = {};
    /// What the program printed while choosing each move, by move index. The index after the last
    /// move holds what it printed before failing.
    QMap<int, QString> printed = {};
    std::optional<Fault> fault = {};
    bool assisted = false; ///< Played with hints, second tries or the hidden parts shown.
    /// How a traced program chose each move, with the same keys as `printed`.
    QMap<int, Trace> traces = {};
    QList<TracedFile> code = {}; ///< The traced source files, with the player's own file first.
    /// The opponent, or nullopt for the game's default opponent.
    std::optional<PlayerId> opponent = {};
    std::optional<Fault> opponentFault = {}; ///< Why the last move is a forfeit.

    bool operator==(const Record&) const = default;
    bool isByHand() const { return player.isPerson(); }
    /// Returns whether two people are playing at one keyboard.
    bool isForTwo() const { return isByHand() && opponent && opponent->isPerson(); }
    QString mainFile() const { return code.value(0).path; }
    int length() const { return static_cast<int>(moves.size()); }
};

} // namespace warren
