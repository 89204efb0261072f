#include "ui/workspace/debug/StepRows.h"

#include "core/Snapshot.h"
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
        rows.append({RowKind::Heading, Text::tr("Looks before moving")});
    for (const Trace::Look& look : trace.looks)
        rows.append(
            {RowKind::Value, printable(look.answer), printable(look.call), {}, look.direction});
    for (const QString& cut : trace.cuts)
        rows.append({RowKind::Remark, printable(cut)});
    return rows;
}

/// Lists variables with their unfolded parts, and says which differ from an earlier moment.
class VariableRows {
public:
    using Variables = QList<Snapshot::Variable>;

    VariableRows(const Snapshot& now, const Snapshot& before, const QSet<QString>& unfolded)
        : now_(now), before_(before), unfolded_(unfolded) {}

    QList<StepRow> of(const Variables& variables, const Variables& earlier, const QString& prefix,
                      int indent = 0) const {
        QList<StepRow> rows;
        for (qsizetype index = 0; index < variables.size(); ++index) {
            const Snapshot::Variable& variable = variables[index];
            // Most variables keep their position, which saves searching a long list for each.
            const auto old =
                earlier.value(index).name == variable.name
                    ? earlier.begin() + index
                    : std::ranges::find(earlier, variable.name, &Snapshot::Variable::name);
            StepRow row{.kind = RowKind::Value,
                        .text = variable.text,
                        .name = variable.name,
                        .indent = indent};
            row.change = old == earlier.end()         ? Text::tr("new")
                         : old->text != variable.text ? Text::tr("was %1").arg(old->text)
                                                      : QString();
            row.key = variable.object == 0 ? QString() : prefix + '\t' + variable.name;
            row.isOpen = unfolded_.contains(row.key);
            rows.append(row);
            if (row.isOpen)
                rows += of(now_.partsOf(variable.object),
                           before_.partsOf(old == earlier.end() ? 0 : old->object), row.key,
                           indent + 1);
        }
        return rows;
    }

private:
    const Snapshot& now_;
    const Snapshot& before_;
    const QSet<QString>& unfolded_;
};

QList<StepRow> callRows(const Execution& execution, int event, int chosen) {
    QList<StepRow> rows{{RowKind::Heading, Text::tr("Call stack")}};
    int line = execution.events[event].line;
    for (int call = execution.events[event].call; call >= 0; call = execution.calls[call].caller) {
        if (rows.size() > Snapshot::mostCalls) {
            rows.append({RowKind::Remark,
                         Text::tr("There are %1 more calls.").arg(execution.calls[call].depth)});
            break;
        }
        rows.append({.kind = RowKind::Value,
                     .text = Text::tr("line %1").arg(line),
                     .name = execution.calls[call].method,
                     .call = call,
                     .isOpen = call == chosen});
        line = execution.calls[call].callerLine;
    }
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
        rows.append({RowKind::Remark,
                     Text::tr("Warren can step through lines and show variables only in Java and "
                              "Python. In C++, this list has your looks and your output. To see a "
                              "value here, call show(); the API tab explains it.")});
    else if (!isTraced && !record.traces.isEmpty() && decision > record.traces.lastKey())
        rows.append({RowKind::Remark, Text::tr("The trace ended before this step. %1")
                                          .arg(printable(record.traces.last().cuts.join(' ')))});
    return rows;
}

QList<StepRow> rowsOf(const Execution& execution, int event, int call,
                      const QSet<QString>& unfolded) {
    // Changes are counted from this call's previous line, or from nothing at its first line.
    int previous = event - 1;
    while (previous >= 0 && execution.events[previous].call != call)
        --previous;
    const Snapshot now(execution, event);
    const Snapshot before(execution, previous < 0 ? event : previous);
    const Snapshot::Scope scope = now.scopeOf(call);
    const Snapshot::Scope earlier = before.scopeOf(call);
    const VariableRows variables(now, before, unfolded);
    const QString owner = scope.self ? now.titleOf(scope.self->object) : QString();

    QList<StepRow> rows;
    if (execution.isCut && event == execution.size() - 1)
        rows.append(
            {RowKind::Remark, Text::tr("This is the last line that Warren recorded here, because "
                                       "there were too many. The next step skips the rest.")});
    if (!scope.locals.isEmpty())
        rows << StepRow{RowKind::Heading, Text::tr("Local variables")}
             << variables.of(scope.locals, earlier.locals, "local");
    if (!scope.fields.isEmpty())
        rows << StepRow{RowKind::Heading, owner.contains('#') ? Text::tr("Fields of %1").arg(owner)
                                                              : Text::tr("Fields")}
             << variables.of(scope.fields, earlier.fields, "field");
    return rows + callRows(execution, event, call);
}

} // namespace warren
