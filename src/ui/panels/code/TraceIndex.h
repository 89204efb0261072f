#pragma once

#include "core/Timeline.h"

#include <QSet>

namespace warren {

/// Indexes a game's traces and output by line and by step. A decision is identified by its key in
/// Record::traces: the index of its move, or the record's length for anything after the last move.
class TraceIndex {
public:
    struct LogLine {
        int decision = 0;
        int step = 0;
        QString text;
        bool isFailure = false;
    };

    TraceIndex() = default;
    explicit TraceIndex(const Timeline& timeline);

    /// Returns the decision whose result is on the board, or -1 before the first decision.
    static int decisionAt(const Timeline& timeline);

    /// Returns the decisions that have a trace, in order.
    const QList<int>& decisions() const { return decisions_; }
    QList<int> decisionsThatRan(const SourceLine& line) const;
    /// Returns the step numbers of the sorted `decisions`, without duplicates.
    QList<int> stepsOf(const QList<int>& decisions) const;
    /// Returns the lines of `file` that never ran. The set is empty if the traces are incomplete.
    QSet<int> neverRan(const QString& file) const { return neverRan_.value(file); }
    /// Returns everything that the program printed, followed by its failure, if any.
    const QList<LogLine>& log() const { return log_; }

private:
    /// Fills steps_. Returns false if any of the player's decisions has no trace.
    bool countSteps(const Timeline& timeline);
    void writeLog(const Record& record);

    QList<int> decisions_;
    QMap<int, int> steps_; ///< The step of each decision that was traced, printed or failed.
    QMap<std::pair<QString, int>, QList<int>> runs_;
    QMap<QString, QSet<int>> neverRan_;
    QList<LogLine> log_;
};

} // namespace warren
