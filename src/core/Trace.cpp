#include "core/Trace.h"

#include <QJsonArray>

namespace warren {
namespace {

QJsonArray namedToJson(const QList<Trace::Value>& values) {
    QJsonArray pairs;
    for (const Trace::Value& value : values)
        pairs.append(QJsonArray{value.name, value.text});
    return pairs;
}

QList<Trace::Value> namedFromJson(const QJsonValue& json) {
    QList<Trace::Value> values;
    for (const QJsonValue pair : json.toArray())
        values.append({pair[0].toString(), pair[1].toString()});
    return values;
}

/// A local hides a field of the same name, as it does in the code.
QJsonObject valuesOf(const Trace& trace) {
    QJsonObject values;
    for (const auto* list : {&trace.fields, &trace.locals, &trace.shown})
        for (const Trace::Value& value : *list)
            values[value.name] = value.text;
    return values;
}

} // namespace

QJsonObject Trace::toJson(const QString& mainFile) const {
    QJsonArray own;
    QJsonArray others;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const SourceLine& ran = lines[index]; ran.file == mainFile)
            own.append(ran.line);
        else
            others.append(QJsonObject{{"file", ran.file}, {"line", ran.line}, {"order", index}});
    }
    QJsonArray looked;
    for (const Look& look : looks) {
        QJsonObject one{{"direction", look.direction},
                        {"call", look.call},
                        {"answer", look.answer},
                        {"line", look.from.line}};
        if (look.from.line > 0 && look.from.file != mainFile)
            one["file"] = look.from.file;
        looked.append(one);
    }
    QJsonArray cells;
    for (const Tint& tint : tints)
        cells.append(QJsonArray{tint.cell.row, tint.cell.column, tint.colour});

    QJsonObject json{{"lines", own}, {"returned", returned.line}, {"values", valuesOf(*this)}};
    for (const auto& [key, list] : {std::pair{"otherLines", others},
                                    {"fields", namedToJson(fields)},
                                    {"locals", namedToJson(locals)},
                                    {"shown", namedToJson(shown)},
                                    {"looks", looked},
                                    {"cells", cells},
                                    {"cuts", QJsonArray::fromStringList(cuts)}})
        if (!list.isEmpty())
            json[key] = list;
    if (returned.line > 0 && returned.file != mainFile)
        json["returnedIn"] = returned.file;
    if (!label.isEmpty())
        json["label"] = label;
    if (execution)
        json["execution"] = execution->toJson();
    return json;
}

Trace Trace::fromJson(const QJsonObject& json, const QString& mainFile) {
    const auto lineAt = [&](const QJsonValue& file, const QJsonValue& line) {
        return line.toInt() > 0 ? SourceLine{file.toString(mainFile), line.toInt()} : SourceLine();
    };
    Trace trace;
    for (const QJsonValue line : json["lines"].toArray())
        trace.lines.append(lineAt({}, line));
    for (const QJsonValue other : json["otherLines"].toArray())
        trace.lines.insert(std::clamp<qsizetype>(other["order"].toInt(), 0, trace.lines.size()),
                           lineAt(other["file"], other["line"]));
    trace.returned = lineAt(json["returnedIn"], json["returned"]);
    trace.fields = namedFromJson(json["fields"]);
    trace.locals = namedFromJson(json["locals"]);
    trace.shown = namedFromJson(json["shown"]);
    for (const QJsonValue look : json["looks"].toArray())
        trace.looks.append({look["direction"].toInt() & 7, look["call"].toString(),
                            look["answer"].toString(), lineAt(look["file"], look["line"])});
    for (const QJsonValue cell : json["cells"].toArray())
        trace.tints.append({{cell[0].toInt(), cell[1].toInt()}, cell[2].toString()});
    trace.label = json["label"].toString();
    if (json.contains("execution"))
        trace.execution = Execution::fromJson(json["execution"].toObject());
    for (const QJsonValue cut : json["cuts"].toArray())
        trace.cuts.append(cut.toString());
    return trace;
}

QJsonObject TracedFile::toJson() const {
    QJsonArray lines;
    for (const int line : runnable)
        lines.append(line);
    return {{"path", path}, {"text", text}, {"runnable", lines}};
}

TracedFile TracedFile::fromJson(const QJsonObject& json) {
    TracedFile file{json["path"].toString(), json["text"].toString()};
    for (const QJsonValue line : json["runnable"].toArray())
        file.runnable.append(line.toInt());
    return file;
}

} // namespace warren
