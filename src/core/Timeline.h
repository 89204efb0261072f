#pragma once

#include "core/Match.h"

namespace warren {

/// A record with a cursor on it. Stepping, scrubbing, undo and resuming are all moves of the
/// cursor; only act() and append() make a rule happen.
class Timeline {
public:
    /// Replays `record` from `start` by the rules; throws InputError if it breaks them.
    /// The cursor starts at 0.
    Timeline(std::unique_ptr<Match> start, Record record);

    const Record& record() const { return record_; }
    int length() const { return record_.length(); }
    int cursor() const { return cursor_; }
    bool atEnd() const { return cursor_ == length(); }
    /// Nothing more can happen: the game is over, or its player has stopped.
    bool isFinished() const { return end_->isOver() || !record_.isByHand(); }

    const Match& start() const { return *start_; }
    const Match& now() const { return *now_; }
    const Match& end() const { return *end_; }

    /// Moves the cursor, keeping it within the record.
    void seek(int position);

    /// Makes the player's move at the cursor, dropping any later moves, and then the rules' reply.
    /// The cursor stays, so that the new moves can be shown. now() must not be over, and it must
    /// be the player's turn.
    void act(Move move);
    /// As act(), but at the end of the record.
    void append(Move move);

    void markAssisted() { record_.assisted = true; }

private:
    void addRulesMoves();

    Record record_;
    std::unique_ptr<Match> start_;
    std::unique_ptr<Match> now_;
    std::unique_ptr<Match> end_;
    int cursor_ = 0;
};

} // namespace warren
