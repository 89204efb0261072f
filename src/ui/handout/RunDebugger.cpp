#include "ui/handout/RunDebugger.h"

namespace warren {
namespace {

/// Returns roughly how many bytes a part's lines take.
qsizetype memoryOf(const RunPart& part) {
    const Execution execution = part.trace.execution.value_or(Execution());
    qsizetype bytes = 12 * execution.events.size() + 100 * execution.calls.size();
    for (const auto& history : execution.objects)
        for (const Execution::Contents& contents : history)
            bytes += 64 + 2 * contents.words.size();
    return bytes;
}

} // namespace

RunDebugger::RunDebugger(Debugger& debugger) : debugger_(debugger) {
    debugger.nameOfDecision = [](int part) {
        return part == 0 ? tr("Start") : tr("Input %1").arg(part);
    };
    debugger.setFootnote(tr("To set a breakpoint, click a line's number."));
    connect(&debugger, &Debugger::stopped, this, [this](const Stop& stop) {
        if (stop.isAtLine())
            Q_EMIT pictureWanted(parts_[stop.decision]->pictureAt(stop.event));
        else
            showLatest();
    });
    connect(&debugger, &Debugger::ranOut, this, [this](bool isForwards) {
        if (!isForwards)
            return;
        showLatest();
        Q_EMIT caughtUp();
    });
}

void RunDebugger::clear() {
    parts_.clear();
    debugger_.setTraces({});
    showLatest();
}

void RunDebugger::add(const std::shared_ptr<const RunPart>& part) {
    constexpr qsizetype mostBytes = 20 * megabyte;
    const int number = parts_.isEmpty() ? 0 : parts_.lastKey() + 1;
    parts_[number] = part;
    // A live run cannot be repeated, so the oldest parts are dropped to bound the memory.
    Debugger::Traces traces;
    qsizetype bytes = 0;
    for (int kept = number; parts_.contains(kept) && bytes < mostBytes; --kept) {
        traces[kept] = parts_[kept]->trace;
        bytes += memoryOf(*parts_[kept]);
    }
    parts_.erase(parts_.cbegin(), std::as_const(parts_).lowerBound(traces.firstKey()));
    debugger_.setTraces(traces, true);
    if (isAtLine())
        return;
    showLatest();
    debugger_.runToBreakpointFrom(number);
}

void RunDebugger::showLatest() {
    if (parts_.isEmpty()) {
        debugger_.showSummary(
            {.rows = {
                 {StepRow::Kind::Remark,
                  tr("Once your code has run, you can step through it here, line by line.")}}});
        return;
    }
    CodeSheets::Highlights highlights;
    for (const SourceLine& place : parts_.last()->trace.lines)
        highlights[place.file].ran.insert(place.line);
    debugger_.showSummary(
        {parts_.lastKey(),
         {},
         {{StepRow::Kind::Remark,
           tr("The green lines have just run. Click Over or Into to go through them from the "
              "first, or click a ← button to start from the last.")}},
         highlights});
}

} // namespace warren
