#include "ui/workspace/debug/Debugger.h"

#include "core/Snapshot.h"
#include "ui/common/Announcer.h"
#include "ui/common/Theme.h"

#include <bit>

namespace warren {

Debugger::Debugger(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.stepTitle->setFont(theme::font(1.1, true));
    ui_.pick->setFixedHeight(3 * fontMetrics().height() + 2);
    connect(ui_.stepList, &StepList::pointed, this, &Debugger::pointed);
    connect(ui_.stepList, &StepList::rowToggled, this, &Debugger::toggle);
}

void Debugger::attach(CodeSheets& sheets) {
    sheets_ = &sheets;
    sheets.describeName = [this](const QString& file, const QString& name) {
        return describe(file, name);
    };
}

const Execution* Debugger::execution() const {
    const auto trace = traces_.find(stop_.decision);
    if (!stop_.isAtLine() || trace == traces_.end())
        return nullptr;
    const std::optional<Execution>& lines = trace->execution;
    return lines ? &*lines : nullptr;
}

void Debugger::setTraces(const Traces& traces, bool keepsStop) {
    traces_ = traces;
    search_.reset();
    if (!keepsStop || execution() == nullptr)
        stop_ = {};
    Q_EMIT tracesChanged();
}

void Debugger::showSummary(const Summary& summary) {
    stop_ = {summary.decision};
    search_.reset();
    ui_.stepTitle->setText(summary.title.isEmpty() ? tr("Step by step") : summary.title);
    ui_.stepList->setRows(summary.rows);
    sheets_->setHighlights(summary.highlights);
}

void Debugger::step(StepSearch::Kind kind, bool isForwards) {
    if (search_)
        return;
    targets_ = sheets_->breakpoints();
    const bool isToBreakpoint = kind == StepSearch::Kind::Breakpoint;
    const bool isToCursor = isToBreakpoint && targets_.isEmpty();
    // The cursor's line counts only if it ran, so that the key always goes somewhere.
    const auto ranPicked = [picked = sheets_->pickedLine()](const Trace& trace) {
        return trace.lines.contains(picked);
    };
    if (isToCursor && std::ranges::any_of(std::as_const(traces_), ranPicked))
        targets_ = {sheets_->pickedLine()};
    otherwise_ = !targets_.isEmpty() && isToBreakpoint && (isToCursor || !stop_.isAtLine())
                     ? Otherwise::Wrap
                     : Otherwise::RunOut;
    search_.emplace(traces_, stop_, kind, isForwards, targets_);
    continueSearch(true);
}

void Debugger::runToBreakpointFrom(int decision) {
    targets_ = sheets_->breakpoints();
    if (targets_.isEmpty())
        return;
    otherwise_ = Otherwise::Stay;
    search_.emplace(traces_, Stop{decision}, StepSearch::Kind::Breakpoint, true, targets_);
    continueSearch(true);
}

void Debugger::stopWithin(int decision, const SourceLine& place) {
    const Trace trace = traces_.value(decision);
    if (trace.lines.isEmpty()) {
        goTo({decision});
        return;
    }
    const auto kind =
        trace.lines.contains(place) ? StepSearch::Kind::Breakpoint : StepSearch::Kind::Into;
    otherwise_ = Otherwise::Stay;
    search_.emplace(traces_, Stop{decision}, kind, true, QList{place});
    continueSearch(true);
}

void Debugger::continueSearch(bool canRecord) {
    while (search_) {
        const bool isForwards = search_->isForwards();
        const auto [stop, needsRecording] = search_->run(traces_, canRecord && record);
        if (stop && needsRecording) {
            canRecord = record(stop->decision);
            if (!canRecord)
                continue;
            ui_.stepTitle->setText(tr("Running it again…"));
            return;
        }
        search_.reset();
        const Otherwise otherwise = std::exchange(otherwise_, Otherwise::RunOut);
        if (stop)
            goTo(*stop);
        else if (otherwise == Otherwise::Wrap)
            search_.emplace(traces_, Stop(), StepSearch::Kind::Breakpoint, isForwards, targets_);
        else if (otherwise == Otherwise::RunOut)
            Q_EMIT ranOut(isForwards);
    }
}

void Debugger::takeRecording(const Traces& traces) {
    // Only the new run's lines are kept, beside those on the screen, so that memory stays bounded.
    bool hasMore = false;
    for (auto trace = traces_.begin(); trace != traces_.end(); ++trace) {
        const auto recorded = traces.value(trace.key()).execution;
        hasMore = hasMore || (recorded && !trace->execution);
        if (!stop_.isAtLine() || trace.key() != stop_.decision)
            trace->execution = recorded;
    }
    continueSearch(hasMore);
}

void Debugger::goTo(const Stop& stop) {
    stop_ = stop;
    if (const Execution* lines = execution()) {
        call_ = lines->events[stop.event].call;
        showLine();
        Announcer::announce(ui_.stepTitle);
    }
    Q_EMIT stopped(stop);
}

void Debugger::showLine() {
    const Execution& lines = *execution();
    SourceLine place = lines.placeOf(stop_.event);
    ui_.stepTitle->setText(
        tr("%1, before line %2").arg(nameOfDecision(stop_.decision)).arg(place.line));
    ui_.stepList->setRows(rowsOf(lines, stop_.event, call_, unfolded_));
    // For a caller, the arrow is on the line at which that caller waits.
    for (int call = lines.events[stop_.event].call; call != call_; call = lines.calls[call].caller)
        place = {lines.calls[lines.calls[call].caller].file, lines.calls[call].callerLine};
    CodeSheets::Highlights highlights;
    highlights[place.file].next = place.line;
    sheets_->setHighlights(highlights);
    sheets_->showLine(place);
}

void Debugger::toggle(const StepRow& row) {
    if (execution() == nullptr || (row.call < 0 && row.key.isEmpty()))
        return;
    if (row.call >= 0)
        call_ = row.call;
    else if (!unfolded_.remove(row.key))
        unfolded_.insert(row.key);
    showLine();
}

int Debugger::litLook() const {
    const Execution* lines = execution();
    if (lines == nullptr)
        return isVisible() ? ui_.stepList->pointedLook() : -1;
    // A look stays lit for one more line, which is the first at which its answer can be read.
    for (const int event : {stop_.event, stop_.event - 1})
        if (const int sights = lines->events.value(event).sights & 0xff; sights != 0)
            return std::countr_zero(static_cast<unsigned>(sights));
    return -1;
}

QString Debugger::describe(const QString& file, const QString& name) const {
    if (const Execution* lines = execution()) {
        const auto variable = file == lines->calls[call_].file
                                  ? Snapshot(*lines, stop_.event).find(name, call_)
                                  : std::nullopt;
        return variable ? name + " = " + variable->text : QString();
    }
    const Trace trace = traces_.value(stop_.decision);
    for (const Trace::Value& value :
         file == trace.returned.file ? trace.locals + trace.fields : QList<Trace::Value>())
        if (name == value.name || name == "self." + value.name || name == "this." + value.name)
            return tr("%1 = %2, at the end of this decision").arg(name, value.text);
    return {};
}

} // namespace warren
