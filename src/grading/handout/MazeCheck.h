#pragma once

#include "grading/handout/MazeHarness.h"

namespace warren::demon {

/// What the checks of the Demon Hunt handout share. They run in the order below, because each
/// teaches the rig the habits that the later ones rely on.
struct MazeCheck {
    Probe& probe;
    MazeHarness& harness;
    const QList<SourceFile>& files;
    bool lendsScanners = false; ///< Their Scanner is a static field that main sets.
    bool movesPrint = false;    ///< Their ask or beam shows its own answer.

    /// Runs `check`, which throws SourceNote or CallFailure unless the requirement holds. A failure
    /// with no place of its own points at `method`.
    Finding require(const QString& name, const QString& method,
                    const std::function<void()>& check) const;
    /// Throws SourceNote unless there is a class of this name.
    QList<Probe::Member> membersOf(const QString& type) const;
    /// For a program with a window or a thread of its own, whose play Warren cannot follow.
    bool isBeyondReach() const;
};

Finding checkRoom(MazeCheck& check);
Finding checkDoors(MazeCheck& check);
Finding checkScore(MazeCheck& check);
/// `method` is "ask" or "beam".
Finding checkMove(MazeCheck& check, const QString& method);

} // namespace warren::demon
