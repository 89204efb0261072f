#pragma once

#include "core/GameType.h"

#include <array>

namespace warren {

/// A record with a cursor on it. Stepping, scrubbing, undo and resuming are all moves of the
/// cursor; only act() and append() make a rule happen.
class Timeline {
public:
    /// A game that may last more moves than this is too long to play, read or save while someone
    /// waits.
    static constexpr int longGame = 20'000;

    /// Replays `record` from `start` by the rules; throws InputError if it breaks them.
    /// The cursor starts at 0.
    Timeline(const GameType& game, std::unique_ptr<Match> start, Record record);

    const GameType& game() const { return *game_; }
    const Record& record() const { return referee_->record(); }
    int length() const { return record().length(); }
    int cursor() const { return cursor_; }
    bool atEnd() const { return cursor_ == length(); }
    /// Nothing more can happen: the game is over, or its player has stopped.
    bool isFinished() const { return end().isOver() || !record().isByHand(); }
    /// The next move is that of an opponent who is a person or a program. A built-in opponent
    /// makes its own.
    bool awaitsOpponent() const { return !isFinished() && end().seatToMove() != playerSeat; }

    const Match& start() const { return *checkpoints_.front(); }
    const Match& now() const { return *now_; }
    const Match& end() const { return referee_->match(); }
    /// The position after so many moves. It takes no longer far into a game than near its start.
    std::unique_ptr<Match> at(int position) const;
    /// The index of the player's last move before the cursor, or -1.
    int playersLastMove() const;

    /// The move before the cursor, and how the game stands at it, in words.
    QString narration() const { return game_->narrator().lastMove(*now_); }
    QString summary() const { return game_->narrator().summary(*now_); }

    /// Moves the cursor, keeping it within the record.
    void seek(int position);

    /// Makes a move at the cursor, dropping any later moves, and then any built-in opponent's.
    /// The cursor stays, so that the new moves can be shown. now() must not be over, and it must
    /// be the turn of the player, or of an opponent who is a person or a program.
    void act(Move move);
    /// As act(), but at the end of the record.
    void append(Move move);
    /// Ends a game that awaitsOpponent() with the failure of that opponent's program.
    void forfeit(Fault fault);

    void markAssisted() { referee_->markAssisted(); }

private:
    void replay(Record record);
    std::unique_ptr<Person> seatOpponentOf(const Record& record) const;
    bool step();

    const GameType* game_;
    std::vector<std::unique_ptr<Match>> checkpoints_; ///< The start, and evenly on from it.
    std::vector<bool> isPlayers_;                     ///< For each move.
    std::unique_ptr<Referee> referee_;                ///< At the end of the record.
    std::array<Person*, 2> hands_{}; ///< The referee's, by seat; null for a usual opponent.
    std::unique_ptr<Match> now_;
    int cursor_ = 0;
};

} // namespace warren
