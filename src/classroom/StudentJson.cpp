#include "classroom/StudentJson.h"

#include "core/InputError.h"

namespace warren {
namespace {

constexpr qint64 largestCount = qint64{1} << 62;

QString textAt(const JsonFields& fields, const QStringList& texts) {
    fields.require({"text"});
    return texts[fields.whole("text", 0, texts.size() - 1)];
}

/// As text, since JSON would round a long one.
qint64 longNumber(const JsonFields& fields, const QString& key) {
    return fields.has(key) ? wholeNumber(fields.text(key), 0, largestCount, key) : 0;
}

QJsonObject workToJson(const Student::Files& work, TextTable& texts) {
    QJsonArray sources;
    for (const SourceFile& file : work.sources)
        sources.append(QJsonObject{{"path", file.path},
                                   {"name", file.name},
                                   {"text", texts.indexOf(file.text)},
                                   {"recency", QString::number(file.recency)}});
    QJsonArray unread;
    for (const Work::Unread& file : work.unread)
        unread.append(QJsonObject{{"why", file.why}, {"ours", file.isOurs}});
    return {{"sources", sources},
            {"count", work.count},
            {"names", QJsonArray::fromStringList(work.someNames)},
            {"unread", unread},
            {"typed", work.hasTyped}};
}

Student::Files workFromJson(const JsonFields& fields, const QStringList& texts) {
    Student::Files work{{},
                        fields.whole("count", 0, largestCount),
                        fields.texts("names"),
                        {},
                        fields.flag("typed")};
    for (const JsonFields& file : fields.objects("sources")) {
        file.require({"path", "name"});
        work.sources.append({file.text("path"), file.text("name"), textAt(file, texts),
                             longNumber(file, "recency")});
    }
    for (const JsonFields& file : fields.objects("unread"))
        work.unread.append({file.text("why"), file.flag("ours")});
    return work;
}

QJsonObject judgementToJson(const Judgement& judgement, TextTable& texts) {
    QJsonObject verdicts;
    for (const auto& [name, holds] : judgement.verdicts.toStdMap())
        verdicts[name] = holds;
    QJsonArray corrections;
    for (const auto& [path, text] : judgement.corrections.toStdMap())
        corrections.append(QJsonObject{{"path", path}, {"text", texts.indexOf(text)}});
    return {{"mark", judgement.mark ? QJsonValue(*judgement.mark) : QJsonValue()},
            {"excused", judgement.isExcused},
            {"comment", judgement.comment},
            {"daysLate", judgement.daysLate ? QJsonValue(*judgement.daysLate) : QJsonValue()},
            {"verdicts", verdicts},
            {"file", judgement.file},
            {"entry", judgement.entryId},
            {"corrections", corrections},
            {"deduction", judgement.deduction},
            {"uncorrected", judgement.uncorrected}};
}

Judgement judgementFromJson(const JsonFields& fields, const QStringList& texts) {
    constexpr double mostMark = 2 * Assignment::mostPoints;
    Judgement judgement{.isExcused = fields.flag("excused"),
                        .comment = fields.text("comment"),
                        .file = fields.text("file"),
                        .entryId = fields.text("entry"),
                        .deduction = fields.number("deduction", 0, mostMark),
                        .uncorrected = fields.text("uncorrected")};
    if (fields.has("mark"))
        judgement.mark = fields.number("mark", 0, mostMark);
    if (fields.has("daysLate"))
        judgement.daysLate = static_cast<int>(fields.whole("daysLate", 0, Judgement::mostDaysLate));
    const JsonFields verdicts = fields.object("verdicts");
    for (const QString& name : verdicts.json().keys())
        judgement.verdicts[name] = verdicts.flag(name);
    for (const JsonFields& file : fields.objects("corrections"))
        judgement.corrections[file.text("path")] = textAt(file, texts);
    return judgement;
}

QJsonObject rowToJson(const Row& row, const Job& job) {
    QJsonArray notes;
    for (const SourceNote& note : row.notes)
        notes.append(
            QJsonObject{{"file", note.file}, {"line", note.line}, {"message", note.message}});
    QJsonObject json{{"status", row.statusWord()},
                     {"reason", row.reason},
                     {"file", row.file},
                     {"candidates", QJsonArray::fromStringList(row.candidates)},
                     {"why", row.why},
                     {"blots", notes}};
    if (row.hasRun() && job.assignment().handout != nullptr)
        json["requirements"] = row.checklist.toJson();
    else if (row.hasRun())
        json["grade"] = gradeToJson(row.grade);
    return json;
}

Row rowFromJson(const JsonFields& fields, const Job& job) {
    fields.require({"status"});
    Row row{static_cast<Row::Status>(fields.oneOf("status", Row::statusWords())),
            fields.text("reason"), fields.text("file"), fields.texts("candidates"),
            fields.text("why")};
    for (const JsonFields& note : fields.objects("blots"))
        row.notes.append({note.text("message"),
                          {note.text("file"), static_cast<int>(note.whole(
                                                  "line", 0, std::numeric_limits<int>::max()))}});
    if (row.hasRun() && job.assignment().handout != nullptr) {
        if (fields.objects("requirements").isEmpty())
            throw InputError(Text::tr("Its requirements are missing."));
        row.checklist = Checklist::fromJson(fields.json()["requirements"].toArray());
    } else if (row.hasRun()) {
        fields.require({"grade"});
        row.grade = checkedGrade(fields.object("grade"), job.batch());
    }
    return row;
}

} // namespace

int TextTable::indexOf(const QString& text) {
    if (!indexes.contains(text)) {
        indexes.insert(text, static_cast<int>(all.size()));
        all.append(text);
    }
    return indexes.value(text);
}

QJsonObject studentToJson(const Student& student, const Job& job, TextTable& texts) {
    return {{"name", student.name},
            {"userId", student.userId},
            {"upload", QString::number(student.upload)},
            {"late", student.isLate},
            {"resubmitted", student.isResubmitted},
            {"work", workToJson(student.work, texts)},
            {"judgement", judgementToJson(student.judgement, texts)},
            {"row", rowToJson(*student.row, job)}};
}

Student studentFromJson(const JsonFields& fields, const Job& job, const QStringList& texts) {
    fields.require({"name", "work", "judgement", "row"});
    return {fields.text("name"),
            fields.text("userId"),
            longNumber(fields, "upload"),
            fields.flag("late"),
            fields.flag("resubmitted"),
            workFromJson(fields.object("work"), texts),
            judgementFromJson(fields.object("judgement"), texts),
            std::make_shared<Row>(rowFromJson(fields.object("row"), job))};
}

QJsonObject gradeToJson(const Grade& grade) {
    QJsonObject json = toStoredJson(grade);
    for (const char* derived : {"losses", "warnings", "interval", "mark", "points"})
        json.remove(derived);
    return json;
}

Grade checkedGrade(const JsonFields& fields, const Batch& batch) {
    Grade grade = gradeFromJson(fields.json(), batch);
    const qint64 lost = std::accumulate(grade.causes.begin(), grade.causes.end(), qint64{0});
    if (grade.games != batch.games || grade.wins < 0 || grade.wins + lost != grade.games ||
        fields.number("efficiencySum", 0, static_cast<double>(largestCount)) >
            static_cast<double>(grade.wins) + 1)
        throw InputError(Text::tr("Its wins and losses do not add up to its games."));
    const auto isAction = [&](const Move& move) {
        return move.action < batch.game->info().actions.size();
    };
    for (const Loss& loss : grade.losses)
        if (loss.index < 0 || loss.index >= grade.games || loss.cause < 0 ||
            loss.cause > grade.faultCause() || !std::ranges::all_of(loss.kept.moves(), isAction))
            throw InputError(Text::tr("It lists a game that cannot have been played."));
    return grade;
}

QByteArray bytesOf(const QString& text) {
    const auto decoded =
        QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        throw InputError(Text::tr("\"%1\" is not Base64.").arg(excerpt(text)));
    return *decoded;
}

} // namespace warren
