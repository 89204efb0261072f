#pragma once

#include "core/Timeline.h"

namespace warren {

/// Tracks the playback of a Timeline: the cursor's target, and where a person's next move goes. It
/// has no timer, so its owner calls advance() as moves fall due.
class Playback {
public:
    enum class Origin {
        Played,
        Placeholder, ///< An empty record that stands in for a game not yet played.
        Alternative, ///< A what-if game, which does not count as a result.
    };

    enum class Reply {
        Made,
        Branched, ///< The move was made, and replaced later moves.
        Nothing,  ///< There was no move to make, or the game ends before it.
        Returned, ///< The game has no undo, so the cursor went to the end instead.
        TooSoon,  ///< The opponent's program has yet to move.
        Refused,  ///< canAct() was false.
    };

    explicit Playback(Timeline timeline, Origin origin = Origin::Played);

    const Timeline& timeline() const { return timeline_; }
    Origin origin() const { return origin_; }
    /// Returns whether playback continues to the end, rather than finishing a single step.
    bool isRunning() const { return isRunning_; }

    /// Sets the target to the end. Rewinds first if the cursor is already at the end.
    void run();
    /// Sets the target to the next position.
    void step();
    /// Moves the cursor immediately, and stops running.
    void seek(int position);
    /// Advances up to `moves` towards the target. If already there, stops and returns false.
    bool advance(int moves);
    /// Returns true only once when a played game is at its finish. A new move resets this.
    bool takeEnding();

    /// Returns the game's step count at the cursor. One step may take several moves.
    int stepShown() const { return timeline_.now().outcome().steps; }
    /// Returns the timeline slider's length in steps, which never gives away when the game ends.
    int span() const;
    /// Returns the last position within `step`, or the end if the game is shorter.
    int positionOfStep(int step) const;

    /// Returns the first position at which the player, or either of two people, is to move.
    int firstTurn() const;
    /// Returns the position from which a person's next move would be made.
    int actingPosition() const { return isRunning_ ? timeline_.cursor() : target_; }
    bool canAct() const;
    /// Records a person's moves, and sets the target to the last of them.
    Reply act(const std::vector<Move>& moves);
    /// Records the Move or Fault of the opponent that the timeline is waiting for.
    void addOpponentAnswer(const Answer& answer);
    bool canUndo() const;
    /// Goes back to the person's last turn, from which they can play a different move.
    void undo();
    void markAssisted() { timeline_.markAssisted(); }

private:
    void moveCursor(int position);
    bool isPersonsTurnIn(const Match& match) const {
        return match.seatToMove() == playerSeat || timeline_.record().isForTwo();
    }
    bool allowsUndo() const { return timeline_.game().info().undo != GameInfo::Undo::Never; }

    Timeline timeline_;
    Origin origin_;
    int target_;
    bool isRunning_ = false;
    bool hasEnded_ = false;
    int furthestStep_ = 0;
    bool hasShownEnd_ = false;
};

} // namespace warren
