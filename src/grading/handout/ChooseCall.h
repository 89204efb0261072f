#pragma once

#include "grading/handout/MazeCheck.h"

namespace warren::demon {

/// One call of a student's choose(), with lines typed into it.
struct ChooseCall {
    /// Where it is tried: a room with these around it.
    enum class Around { Rooms, Demons, Walls };

    QStringList lines;
    qsizetype linesRead = 0;
    bool hasPrompted = false; ///< It said something before it had read them all.
    QString answer = {};      ///< What it said after the last line that it read.
    QList<MazeHarness::Move> moves = {};
    std::optional<Side> wentBy = {};
    int cost = 0;
    Value result = {};
    std::optional<CallFailure> callFailure = {};

    /// Plays the last of `turns` turns, in a new maze.
    static ChooseCall play(MazeCheck& check, Around around, const QStringList& lines,
                           int turns = 1);

    /// Whether it asked, and did not beam.
    bool hasAsked() const;
    /// "Given "ask" and then "north", choose()".
    QString subject() const;
};

} // namespace warren::demon
