#pragma once

#include "grading/handout/MazeCheck.h"

namespace warren::demon {

/// The result of one call of a student's choose(), with scripted input.
struct ChooseCall {
    /// What lies on all four sides of the room in which the player starts.
    enum class Around { Rooms, Demons, Walls };

    QStringList lines;
    qsizetype linesRead = 0;
    bool hasPrompted = false; ///< The code printed something before its last read.
    QString answer = {};      ///< The output after the last line that was read.
    QList<MazeHarness::Move> moves = {};
    std::optional<Side> wentBy = {};
    int cost = 0;
    Value result = {};
    std::optional<CallFailure> callFailure = {};

    /// Calls choose() `turns` times in a new maze, and returns the last call or the first failure.
    static ChooseCall play(MazeCheck& check, Around around, const QStringList& lines,
                           int turns = 1);

    /// Returns whether the call asked and did not beam.
    bool hasAsked() const;
    /// Returns the start of a message, such as `Given "ask" and then "north", choose()`.
    QString subject() const;
};

} // namespace warren::demon
