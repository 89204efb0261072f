#pragma once

#include "core/Timeline.h"

namespace warren {

/// A Timeline on show: where its cursor is heading, and where a person's next move goes.
/// It has no timer; whoever owns it calls advance() as moves fall due.
class Playback {
public:
    enum class Origin {
        Played,
        StandIn,     ///< An empty record, in place of a game that has yet to be played.
        Alternative, ///< What might have happened, which counts for nothing.
    };

    enum class Reply {
        Made,
        Branched, ///< Made, in place of later moves.
        Nothing,  ///< There was no move to make, or the game ends before it.
        Returned, ///< Moves cannot be taken back, so the cursor went to the end instead.
        TooSoon,  ///< The opponent's program has yet to move.
        Refused,  ///< canAct() was false.
    };

    explicit Playback(Timeline timeline, Origin origin = Origin::Played);

    const Timeline& timeline() const { return timeline_; }
    Origin origin() const { return origin_; }
    /// Whether it is going on to the end, and not just finishing a step.
    bool isRunning() const { return isRunning_; }

    /// Heads for the end, from the start if it is there already.
    void run();
    /// Heads for the next position.
    void step();
    /// Goes there at once, and stops.
    void seek(int position);
    /// Shows up to so many more moves. False, and stopped, if there were none to show.
    bool advance(int moves);
    /// True the first time that a played game is found at its finish, until it gains a move.
    bool takeEnding();

    /// The game's own clock at the cursor.
    int stepShown() const { return timeline_.now().outcome().steps; }
    /// How many steps a timeline should span. It tells nothing of moves that have yet to be shown.
    int span() const;
    /// The position when this step has been played out, or else the end.
    int positionOfStep(int step) const;

    /// The first position at which it is a person's turn, or the player's.
    int firstTurn() const;
    /// The position from which a person's next move would be made.
    int actingPosition() const { return isRunning_ ? timeline_.cursor() : target_; }
    bool canAct() const;
    /// Makes a person's moves, and heads for the end of them.
    Reply act(const std::vector<Move>& moves);
    /// Takes the Move or the Fault of an opponent that the timeline awaits.
    void hear(const Answer& answer);
    bool canUndo() const;
    /// Goes back to the person's last turn, from where they may play otherwise.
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
    int furthestStep_ = 0; ///< That has been shown.
    bool hasShownEnd_ = false;
};

} // namespace warren
