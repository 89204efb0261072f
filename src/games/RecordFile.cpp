#include "games/RecordFile.h"

#include "core/Files.h"
#include "games/Catalog.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace warren::recordfile {
namespace {

constexpr auto forfeitWord = "forfeit";

Record recordIn(const JsonFields& fields) {
    const QJsonObject& json = fields.json();
    Record record{{fields.text("id"), fields.text("level")}};
    const GameType& game = catalog::gameOf(record.board);
    record.player = game.info().playerNamed(json["player"].toString());
    if (json.contains("opponent")) {
        if (game.otherSide() == nullptr)
            throw InputError(Text::tr("%1 has no choice of opponent.").arg(game.info().title));
        record.opponent = game.otherSide()->info().playerNamed(json["opponent"].toString());
        if (json["opponentFault"].isObject())
            record.opponentFault = Fault::fromJson(json["opponentFault"].toObject());
    }
    const QStringList& actions = game.info().actions;
    for (const QString& move : fields.texts("moves")) {
        const QString text = move.simplified().toLower();
        const auto action = record.opponent && text == forfeitWord
                                ? forfeit
                                : static_cast<Action>(actions.indexOf(text.section(' ', 0, 0)));
        if (action < 0)
            throw InputError(
                Text::tr("Move %1 breaks the rules: \"%2\" is not a move in this game.")
                    .arg(QString::number(record.length() + 1), excerpt(text)));
        record.moves.push_back(
            {action, game.narrator().readNote(text.section(' ', 1).toStdString())});
    }
    const QJsonObject printed = json["printed"].toObject();
    for (auto note = printed.begin(); note != printed.end(); ++note)
        record.printed[note.key().toInt()] = note.value().toString();
    if (json["fault"].isObject())
        record.fault = Fault::fromJson(json["fault"].toObject());
    for (const auto& file : json["code"].toArray())
        record.code.append(TracedFile::fromJson(file.toObject()));
    const QJsonObject traces = json["traces"].toObject();
    for (auto trace = traces.begin(); trace != traces.end(); ++trace)
        record.traces[trace.key().toInt()] = Trace::fromJson(trace->toObject(), record.mainFile());
    record.assisted = json["assisted"].toBool();
    return record;
}

void addTraces(QJsonObject& json, const Record& record) {
    if (record.traces.isEmpty() && record.code.isEmpty())
        return;
    QJsonObject traces;
    for (auto trace = record.traces.begin(); trace != record.traces.end(); ++trace) {
        QJsonObject stored = trace->toJson(record.mainFile());
        stored.remove("values");
        traces[QString::number(trace.key())] = stored;
    }
    QJsonArray code;
    for (const TracedFile& file : record.code)
        code.append(file.toJson());
    json["traces"] = traces;
    json["code"] = code;
}

} // namespace

const JsonFormat& format() {
    static const JsonFormat format{"warren-record", 2, "warren", Text::tr("saved game"),
                                   32 * megabyte};
    return format;
}

void save(const QString& path, const Record& record, int cursor) {
    const GameType& game = catalog::gameOf(record.board);
    const QStringList& actions = game.info().actions;
    QJsonArray moves;
    for (const Move& move : record.moves) {
        const QString note = game.narrator().writeNote(move.note);
        const QString word = move.action == forfeit ? forfeitWord : actions[move.action];
        moves.append(note.isEmpty() ? word : word + ' ' + note);
    }
    QJsonObject printed;
    for (auto note = record.printed.begin(); note != record.printed.end(); ++note)
        printed[QString::number(note.key())] = note.value();
    // Only a game against a chosen opponent needs version 2.
    QJsonObject json{{"format", format().name},
                     {"version", record.opponent ? format().version : 1},
                     {"id", record.board.id},
                     {"player", record.player.name()},
                     {"moves", moves},
                     {"printed", printed},
                     {"assisted", record.assisted},
                     {"cursor", cursor}};
    if (!record.board.level.isEmpty())
        json["level"] = record.board.level;
    if (record.fault)
        json["fault"] = record.fault->toJson();
    if (record.opponent)
        json["opponent"] = record.opponent->name();
    if (record.opponentFault)
        json["opponentFault"] = record.opponentFault->toJson();
    addTraces(json, record);
    // Indentation would make traces several times larger.
    writeFile(path, QJsonDocument(json).toJson(record.traces.isEmpty() ? QJsonDocument::Indented
                                                                       : QJsonDocument::Compact));
}

void checkMayReplace(const QString& path, const QStringList& inputs) {
    warren::checkMayReplace(path, inputs,
                            [](const QString& real) { return format().claims(real); });
}

bool isLong(const QString& path) {
    constexpr int bytesInAMove = 16;
    return QFileInfo(path).size() > Timeline::longGame * bytesInAMove;
}

Timeline open(const QString& path) {
    std::optional<Timeline> timeline;
    format().read(path, [&](const JsonFields& fields) {
        fields.require({"id", "moves"});
        timeline = catalog::replay(recordIn(fields));
        timeline->seek(fields.json()["cursor"].toInt());
    });
    return std::move(timeline).value();
}

} // namespace warren::recordfile
