#include "ui/panels/debug/StepRows.h"

#include "core/Text.h"

namespace warren {
namespace {

using RowKind = StepRow::Kind;

/// `before` is null at the first decision, when nothing has changed yet.
QList<StepRow> valueRows(const QString& heading, QList<Trace::Value> Trace::*part,
                         const Trace& trace, const Trace* before) {
    QList<StepRow> rows;
    for (const Trace::Value& value : trace.*part) {
        StepRow row{RowKind::Value, printable(value.text), printable(value.name)};
        if (before != nullptr && !(before->*part).contains(value)) {
            row.change = Text::tr("new at this step");
            for (const Trace::Value& old : before->*part)
                if (old.name == value.name)
                    row.change = Text::tr("was %1").arg(printable(old.text));
        }
        rows.append(row);
    }
    if (!rows.isEmpty())
        rows.prepend({RowKind::Heading, heading});
    return rows;
}

QList<StepRow> traceRows(const Trace& trace, const Trace* before) {
    QList<StepRow> rows = valueRows(Text::tr("Shown"), &Trace::shown, trace, before) +
                          valueRows(Text::tr("Fields"), &Trace::fields, trace, before) +
                          valueRows(Text::tr("Local variables"), &Trace::locals, trace, before);
    if (!trace.looks.isEmpty())
        rows.append({RowKind::Heading, Text::tr("Looks (point at one)")});
    for (const Trace::Look& look : trace.looks)
        rows.append(
            {RowKind::Value, printable(look.answer), printable(look.call), {}, look.direction});
    for (const QString& cut : trace.cuts)
        rows.append({RowKind::Remark, printable(cut)});
    return rows;
}

} // namespace

QString StepRow::accessibleText() const {
    const QString whole = name.isEmpty() ? text : name + ": " + text;
    return change.isEmpty() ? whole : QString("%1 (%2)").arg(whole, change);
}

QList<StepRow> rowsOf(const Record& record, int decision) {
    constexpr int longestOutput = 1000;
    const auto trace = record.traces.find(decision);
    const bool isTraced = trace != record.traces.end();
    QList<StepRow> rows;
    if (record.fault && decision == record.length())
        rows.append({RowKind::Failure, printable(record.fault->text())});
    if (isTraced && !trace->label.isEmpty())
        rows.append({RowKind::Label, printable(trace->label)});
    if (const QString output = printable(record.printed.value(decision)).trimmed();
        !output.isEmpty())
        rows.append({RowKind::Output,
                     output.size() > longestOutput ? output.left(longestOutput) + u'…' : output});
    if (isTraced)
        rows += traceRows(*trace, trace == record.traces.begin() ? nullptr : &*std::prev(trace));
    if (!record.code.isEmpty() && record.code.first().runnable.isEmpty())
        rows.append(
            {RowKind::Remark, Text::tr("Lines and variables are followed in Java and "
                                       "Python. Here, use the API’s show to see a value.")});
    else if (!isTraced && !record.traces.isEmpty() && decision > record.traces.lastKey())
        rows.append({RowKind::Remark, Text::tr("The trace ended before this step. %1")
                                          .arg(printable(record.traces.last().cuts.join(' ')))});
    return rows;
}

} // namespace warren
