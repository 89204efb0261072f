#pragma once

#include "core/GameType.h"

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

    /// Makes the player's move at the cursor, dropping any later moves, and then the other seats'.
    /// The cursor stays, so that the new moves can be shown. now() must not be over, and it must
    /// be the player's turn.
    void act(Move move);
    /// As act(), but at the end of the record.
    void append(Move move);

    void markAssisted() { referee_->markAssisted(); }

private:
    void replay(Record record);
    bool step();

    const GameType* game_;
    std::vector<std::unique_ptr<Match>> checkpoints_; ///< The start, and evenly on from it.
    std::vector<bool> isPlayers_;                     ///< For each move.
    std::unique_ptr<Referee> referee_;                ///< At the end of the record.
    Person* person_ = nullptr;                        ///< The referee's, in the player's seat.
    std::unique_ptr<Match> now_;
    int cursor_ = 0;
};

} // namespace warren
