#pragma once

#include "core/Timeline.h"

#include <QSet>

namespace warren {

/// A game's traces and output, looked up by line and by step. A decision is known by its key in
/// Record::traces: the index of its move, or the record's length for what came after the last.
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

    /// The decision that the board shows the result of; -1 before the first.
    static int decisionAt(const Timeline& timeline);

    /// Those that have a trace, in order.
    const QList<int>& decisions() const { return decisions_; }
    QList<int> decisionsThatRan(const SourceLine& line) const;
    /// The steps that these decisions made, each once.
    QList<int> stepsOf(const QList<int>& decisions) const;
    /// Empty unless the traces tell of every line that ran.
    QSet<int> neverRan(const QString& file) const { return neverRan_.value(file); }
    /// All that the program printed, and then its failure.
    const QList<LogLine>& log() const { return log_; }

private:
    /// False if one of the player's decisions has no trace.
    bool countSteps(const Timeline& timeline);
    void writeLog(const Record& record);

    QList<int> decisions_;
    QMap<int, int> steps_; ///< Of each decision that was traced, printed or failed.
    QMap<std::pair<QString, int>, QList<int>> runs_;
    QMap<QString, QSet<int>> neverRan_;
    QList<LogLine> log_;
};

} // namespace warren
