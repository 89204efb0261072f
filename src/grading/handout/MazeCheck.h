#pragma once

#include "grading/handout/MazeHarness.h"

namespace warren::demon {

/// The state that the Demon Hunt handout's checks share. They must run in the order declared below,
/// because each records MazeHarness::Traits that the later checks rely on.
struct MazeCheck {
    Probe& probe;
    MazeHarness& harness;
    const QList<SourceFile>& files;
    bool needsScanners = false; ///< The student's Scanner is a static field that main sets.
    bool movesPrint = false;    ///< The student's ask() or beam() prints its own answer.

    /// Runs `check`, which throws SourceNote or CallFailure unless the requirement holds. A failure
    /// with no line of its own points at `method`.
    Finding require(const QString& name, const QString& method,
                    const std::function<void()>& check) const;
    /// Throws SourceNote unless there is a class of this name.
    QList<Probe::Member> membersOf(const QString& type) const;
    /// Warren cannot follow the play of a program that has its own window or thread.
    bool usesWindowsOrThreads() const;
};

Finding checkRoom(MazeCheck& check);
Finding checkDoors(MazeCheck& check);
Finding checkScore(MazeCheck& check);
/// `method` is "ask" or "beam".
Finding checkMove(MazeCheck& check, const QString& method);
Finding checkShape(MazeCheck& check);

} // namespace warren::demon
