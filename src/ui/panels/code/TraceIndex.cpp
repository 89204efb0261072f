#include "ui/panels/code/TraceIndex.h"

#include "core/Text.h"

namespace warren {

TraceIndex::TraceIndex(const Timeline& timeline) : decisions_(timeline.record().traces.keys()) {
    const Record& record = timeline.record();
    bool isComplete = countSteps(timeline);
    for (const auto& [decision, trace] : record.traces.asKeyValueRange()) {
        isComplete = isComplete && trace.lines.size() < Trace::mostLines;
        for (const SourceLine& ran : trace.lines)
            runs_[{ran.file, ran.line}].append(decision);
    }
    for (const TracedFile& file : isComplete ? record.code : QList<TracedFile>())
        for (const int line : file.runnable)
            if (!runs_.contains({file.path, line}))
                neverRan_[file.path].insert(line);
    writeLog(record);
}

bool TraceIndex::countSteps(const Timeline& timeline) {
    const Record& record = timeline.record();
    const auto lastOf = [](const auto& map) { return map.isEmpty() ? -1 : map.lastKey(); };
    const int last = std::max(lastOf(record.traces), lastOf(record.printed));
    bool isComplete = !record.fault || !record.traces.value(record.length()).lines.isEmpty();
    const auto match = timeline.start().clone();
    for (int move = 0; move < record.length() && (isComplete || move <= last); ++move) {
        const bool isTraced = record.traces.contains(move);
        isComplete = isComplete && (isTraced || match->seatToMove() != playerSeat);
        match->apply(record.moves[move].action);
        if (isTraced || record.printed.contains(move))
            steps_[move] = match->outcome().steps;
    }
    steps_[record.length()] = timeline.end().outcome().steps;
    return isComplete;
}

void TraceIndex::writeLog(const Record& record) {
    const auto add = [this](int decision, const QString& text, bool isFailure) {
        QStringList lines = printable(text).replace(QChar::ParagraphSeparator, '\n').split('\n');
        if (lines.last().isEmpty())
            lines.removeLast();
        for (const QString& line : lines)
            log_.append({decision, steps_.value(decision), line, isFailure});
    };
    for (const auto& [decision, text] : record.printed.asKeyValueRange())
        add(decision, text, false);
    if (record.fault)
        add(record.length(), Text::tr("The program failed. %1").arg(record.fault->explained()),
            true);
}

int TraceIndex::decisionAt(const Timeline& timeline) {
    const bool hasFailed = timeline.atEnd() && timeline.record().fault;
    const bool madeNoMove = timeline.length() == 0 && !timeline.record().traces.isEmpty();
    return hasFailed || madeNoMove ? timeline.length() : timeline.playersLastMove();
}

QList<int> TraceIndex::decisionsThatRan(const SourceLine& line) const {
    return runs_.value({line.file, line.line});
}

QList<int> TraceIndex::stepsOf(const QList<int>& decisions) const {
    QList<int> steps;
    for (const int decision : decisions)
        if (const int step = steps_.value(decision); steps.isEmpty() || steps.last() != step)
            steps.append(step);
    return steps;
}

} // namespace warren
