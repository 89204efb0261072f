#pragma once

#include "core/GameType.h"

#include <array>

namespace warren {

/// A Record with a cursor. Stepping, scrubbing, undo and resuming only move the cursor; act() and
/// append() add moves.
class Timeline {
public:
    /// Games that may last more moves than this are played, read and saved off the GUI thread.
    static constexpr int longGame = 20'000;

    /// Replays `record` from `start`, leaving the cursor at 0. Throws InputError on an illegal
    /// move.
    Timeline(const GameType& game, std::unique_ptr<Match> start, Record record);

    const GameType& game() const { return *game_; }
    const Record& record() const { return referee_->record(); }
    int length() const { return record().length(); }
    int cursor() const { return cursor_; }
    bool atEnd() const { return cursor_ == length(); }
    /// Returns whether no move can be added: the game is over, or its player is not a person.
    bool isFinished() const { return end().isOver() || !record().isByHand(); }
    /// Returns whether a person or program must move for the opponent. Built-ins move at once.
    bool awaitsOpponent() const { return !isFinished() && end().seatToMove() != playerSeat; }

    const Match& start() const { return *checkpoints_.front(); }
    const Match& now() const { return *now_; }
    const Match& end() const { return referee_->match(); }
    /// Returns the match after `position` moves. Checkpoints keep this fast in long games.
    std::unique_ptr<Match> at(int position) const;
    /// Returns the index of the player's last move before the cursor, or -1.
    int playersLastMove() const;

    /// These describe the move before the cursor, and the state of the game at the cursor.
    QString narration() const { return game_->narrator().lastMove(*now_); }
    QString summary() const { return game_->narrator().summary(*now_); }

    /// Moves the cursor, keeping it within the record.
    void seek(int position);

    /// Replaces any moves after the cursor with `move` and a built-in opponent's reply. The cursor
    /// stays, so that the new moves can be animated. now() must not be over, and the seat to move
    /// must not be a built-in opponent's.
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
    std::vector<std::unique_ptr<Match>> checkpoints_; ///< The start, then evenly spaced positions.
    std::vector<bool> isPlayerMove_;
    std::unique_ptr<Referee> referee_; ///< Its match is at the end of the record.
    std::array<Person*, 2> persons_{}; ///< The referee's agents; null for a default opponent.
    std::unique_ptr<Match> now_;
    int cursor_ = 0;
};

} // namespace warren
