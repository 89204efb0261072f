#include "ui/workspace/debug/Stepping.h"

namespace warren {

StepSearch::StepSearch(const Traces& traces, Stop from, Kind kind, bool isForwards,
                       QList<SourceLine> breakpoints)
    : from_(from), kind_(kind), isForwards_(isForwards), breakpoints_(std::move(breakpoints)),
      decision_(from.decision >= 0 || isForwards ? from.decision : INT_MAX) {
    if (const auto execution = traces.value(from.decision).execution; execution && from.isAtLine())
        depth_ = execution->callAt(from.event).depth;
}

bool StepSearch::stopsAt(const Execution& execution, int decision, int event) const {
    const int depth = execution.callAt(event).depth;
    if (breakpoints_.contains(execution.placeOf(event)))
        return true;
    switch (kind_) {
    case Kind::Over:
        return depth <= depth_;
    case Kind::Into:
        return true;
    case Kind::Out:
        return depth_ > 1 ? depth < depth_ : event == 0 && Stop{decision, event} != from_;
    case Kind::Breakpoint:
        break;
    }
    return false;
}

bool StepSearch::ranABreakpoint(const Trace& trace) const {
    return std::ranges::any_of(
        breakpoints_, [&](const SourceLine& place) { return trace.lines.contains(place); });
}

StepSearch::Result StepSearch::run(const Traces& traces, bool canRecord) {
    const int way = isForwards_ ? 1 : -1;
    QList<int> decisions = traces.keys();
    decisions.removeIf(
        [&](int decision) { return isForwards_ ? decision < decision_ : decision > decision_; });
    if (!isForwards_)
        std::ranges::reverse(decisions);
    for (const int decision : std::as_const(decisions)) {
        decision_ = decision;
        const Trace& trace = *traces.find(decision);
        const bool isOrigin = decision == from_.decision;
        const bool isWanted = kind_ != Kind::Breakpoint || ranABreakpoint(trace);
        if (!trace.execution) {
            const bool needsRecording = canRecord && !trace.lines.isEmpty();
            if (isWanted && (needsRecording || !isOrigin))
                return {Stop{decision}, needsRecording};
            continue;
        }
        const Execution& execution = *trace.execution;
        const int first = isOrigin && from_.isAtLine() ? from_.event + way
                          : isForwards_                ? 0
                                                       : execution.size() - 1;
        for (int event = first; event >= 0 && event < execution.size(); event += way)
            if (stopsAt(execution, decision, event))
                return {Stop{decision, event}};
        // The breakpoint's line ran only after the recording of this decision was cut.
        if (execution.isCut && !isOrigin && ranABreakpoint(trace))
            return {Stop{decision}};
    }
    return {};
}

} // namespace warren
