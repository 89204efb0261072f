#pragma once

#include "core/Trace.h"

#include <QMap>

namespace warren {

/// A moment at which the debugger can stop.
struct Stop {
    int decision = -1; ///< A key of the traces.
    /// An event of the decision's Execution, or -1 for the summary of the whole decision.
    int event = -1;

    bool operator==(const Stop&) const = default;
    bool isAtLine() const { return event >= 0; }
};

/// Finds where one step of the debugger ends, in either direction and across decisions.
class StepSearch {
public:
    using Traces = QMap<int, Trace>;

    enum class Kind {
        Over,       ///< Goes to the next line that is not inside a call from this line.
        Into,       ///< Goes to the very next line.
        Out,        ///< Goes to the caller, or from the outermost call to the start of a decision.
        Breakpoint, ///< Passes every line that is not a breakpoint.
    };

    struct Result {
        std::optional<Stop> stop; ///< This is nullopt if the step runs past the start or the end.
        /// If true, the lines of `stop`'s decision must be recorded, and then run() called again.
        bool needsRecording = false;
    };

    /// Every kind of step also ends at a breakpoint. From a summary, the search starts inside that
    /// decision. If `from` names no decision, it starts at the first or the last.
    StepSearch(const Traces& traces, Stop from, Kind kind, bool isForwards,
               QList<SourceLine> breakpoints);

    bool isForwards() const { return isForwards_; }
    /// Continues the search. Unless `canRecord`, a decision with no Execution has only its summary.
    Result run(const Traces& traces, bool canRecord);

private:
    bool stopsAt(const Execution& execution, int decision, int event) const;
    bool ranABreakpoint(const Trace& trace) const;

    Stop from_;
    Kind kind_;
    bool isForwards_;
    QList<SourceLine> breakpoints_;
    int depth_ = INT_MAX;
    int decision_; ///< The next decision to search.
};

} // namespace warren
