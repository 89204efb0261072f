#include "cli/Command.h"
#include "core/Snapshot.h"
#include "core/Text.h"
#include "games/Catalog.h"
#include "grading/reports/GradeReport.h"

#include <QJsonArray>

namespace warren::cli {
namespace {

/// Names a line by its number, after the file's name if the line is in a helper's file.
QString lineText(const SourceLine& place, const Record& record) {
    return (place.file == record.mainFile() ? QString() : place.file + ':') +
           QString::number(place.line);
}

/// Returns the variables in scope before a line runs. A local hides a field of the same name.
QMap<QString, QString> valuesAt(const Execution& execution, int event) {
    const Snapshot::Scope scope = Snapshot(execution, event).scopeOf(execution.events[event].call);
    QMap<QString, QString> values;
    for (const Snapshot::Variable& variable : scope.fields + scope.locals)
        values[variable.name] = variable.text;
    return values;
}

/// Returns a line of text for each event, with the variables that are new or have changed.
QStringList eventLines(const Execution& execution, const Record& record) {
    QStringList lines;
    QMap<QString, QString> before;
    for (int event = 0; event < execution.size(); ++event) {
        const QMap<QString, QString> values = valuesAt(execution, event);
        QStringList changes;
        for (auto value = values.begin(); value != values.end(); ++value)
            if (before.value(value.key()) != *value)
                changes << value.key() + " = " + *value;
        before = values;
        lines << Text::tr("before line %1").arg(lineText(execution.placeOf(event), record)) +
                     (changes.isEmpty() ? QString() : ": " + changes.join(", "));
    }
    return lines;
}

QJsonArray eventsOf(const Execution& execution) {
    QJsonArray events;
    for (int event = 0; event < execution.size(); ++event) {
        QJsonObject values;
        for (const auto& [name, text] : valuesAt(execution, event).toStdMap())
            values[name] = text;
        const Execution::Call& call = execution.callAt(event);
        events.append(QJsonObject{{"file", call.file},
                                  {"line", execution.events[event].line},
                                  {"method", call.method},
                                  {"depth", call.depth},
                                  {"values", values}});
    }
    return events;
}

QStringList traceLines(const Trace& trace, const Record& record) {
    QStringList lines;
    QStringList ran;
    for (const SourceLine& place : trace.lines)
        ran.append(lineText(place, record));
    if (!ran.isEmpty())
        lines << Text::tr("ran lines %1").arg(ran.join(' '));
    if (trace.returned.line > 0)
        lines << Text::tr("ended at line %1").arg(lineText(trace.returned, record));
    for (const Trace::Look& look : trace.looks)
        lines << look.call + ": " + look.answer;
    for (const Trace::Value& value : trace.fields + trace.locals + trace.shown)
        lines << value.name + " = " + value.text;
    if (!trace.label.isEmpty())
        lines << Text::tr("label: %1").arg(trace.label);
    if (!trace.tints.isEmpty())
        lines << Text::tr("coloured cells: %1").arg(trace.tints.size());
    if (trace.execution)
        lines += eventLines(*trace.execution, record);
    if (trace.execution && trace.execution->isCut)
        lines << Text::tr("More lines ran than can be listed.");
    return lines + trace.cuts;
}

QJsonArray tracesOf(const Record& record) {
    QJsonArray traces;
    for (auto trace = record.traces.begin(); trace != record.traces.end(); ++trace) {
        Trace summary = *trace;
        const auto execution = std::exchange(summary.execution, std::nullopt);
        QJsonObject json = summary.toJson(record.mainFile());
        if (execution)
            json["events"] = eventsOf(*execution);
        if (execution && execution->isCut)
            json["eventsCut"] = true;
        json["move"] = trace.key();
        traces.append(json);
    }
    return traces;
}

} // namespace

void printGame(const Record& record, const QString& format, Tracing tracing) {
    Timeline timeline = catalog::replay(record);
    const Outcome outcome = timeline.end().outcome();
    const QString player = record.isByHand() ? QString("human") : record.player.name();
    if (format == "json") {
        QJsonObject json =
            timeline.game().narrator().details(timeline.start(), timeline.record().moves);
        json["id"] = record.board.id;
        json["player"] = player;
        if (record.opponent)
            json["opponent"] = record.opponent->isPerson() ? "human" : record.opponent->name();
        if (record.opponentFault)
            json["opponentFault"] = record.opponentFault->text();
        json["won"] = outcome.won;
        json["steps"] = outcome.steps;
        if (record.fault)
            json["fault"] = record.fault->text();
        if (record.fault && !record.fault->advice.isEmpty())
            json["advice"] = record.fault->advice;
        if (tracing == Tracing::On)
            json["trace"] = tracesOf(record);
        if (record.assisted)
            json["assisted"] = true;
        print(json);
        return;
    }
    QString text = Text::tr("%1, played by %2")
                       .arg(record.board.id, sidesOf(timeline.game(), player, record.opponent)) +
                   '\n';
    for (int position = 0; position <= timeline.length(); ++position) {
        timeline.seek(position);
        text += timeline.narration() + '\n';
        for (const QString& line : record.printed.value(position).split('\n', Qt::SkipEmptyParts))
            text += "  | " + line + '\n';
        if (tracing == Tracing::On)
            for (const QString& line : traceLines(record.traces.value(position), record))
                text += "  : " + line + '\n';
    }
    if (record.fault)
        text += Text::tr("The program failed. %1").arg(record.fault->explained()) + '\n';
    if (record.opponentFault)
        text += Text::tr("The opponent failed. %1").arg(record.opponentFault->explained()) + '\n';
    print(text + timeline.summary() + '\n');
}

} // namespace warren::cli
