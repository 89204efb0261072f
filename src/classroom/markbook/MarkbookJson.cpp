#include "classroom/markbook/MarkbookJson.h"

#include "classroom/assess/Assess.h"
#include "classroom/markbook/ClassList.h"
#include "grading/reports/GradeReport.h"

namespace warren {
namespace {

constexpr qint64 largestCount = qint64{1} << 62;

/// Stores each distinct source text once, since many students hand in the same files.
struct TextTable {
    QStringList all;
    QHash<QString, int> indexes;

    int indexOf(const QString& text) {
        if (!indexes.contains(text)) {
            indexes.insert(text, static_cast<int>(all.size()));
            all.append(text);
        }
        return indexes.value(text);
    }
};

QString textAt(const JsonFields& fields, const QStringList& texts) {
    fields.require({"text"});
    return texts[fields.whole("text", 0, texts.size() - 1)];
}

/// Long numbers are stored as text, because JSON would round them.
qint64 longNumber(const JsonFields& fields, const QString& key) {
    return fields.has(key) ? wholeNumber(fields.text(key), 0, largestCount, key) : 0;
}

template <typename Value>
QJsonValue orNull(const std::optional<Value>& value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

std::optional<int> countAt(const JsonFields& fields, const QString& key, qint64 most) {
    return fields.has(key) ? std::optional(static_cast<int>(fields.whole(key, 0, most)))
                           : std::nullopt;
}

QJsonObject timingToJson(const Timing& timing) {
    return {{"stamp", timing.stamp},       {"time", timing.time.toString(Qt::ISODate)},
            {"clock", !timing.hasZone},    {"late", orNull(timing.isLate)},
            {"days", orNull(timing.days)}, {"extension", timing.hasExtension}};
}

Timing timingFromJson(const JsonFields& fields) {
    return {fields.text("stamp"),
            QDateTime::fromString(fields.text("time"), Qt::ISODate),
            !fields.flag("clock"),
            fields.has("late") ? std::optional(fields.flag("late")) : std::nullopt,
            countAt(fields, "days", std::numeric_limits<int>::max()),
            fields.flag("extension")};
}

QJsonArray filesToJson(const QList<SourceFile>& files, TextTable& texts) {
    QJsonArray listed;
    for (const SourceFile& file : files)
        listed.append(QJsonObject{{"path", file.path},
                                  {"name", file.name},
                                  {"text", texts.indexOf(file.text)},
                                  {"recency", QString::number(file.recency)}});
    return listed;
}

QList<SourceFile> filesFromJson(const QList<JsonFields>& listed, const QStringList& texts) {
    QList<SourceFile> files;
    for (const JsonFields& file : listed) {
        file.require({"path", "name"});
        files.append({file.text("path"), file.text("name"), textAt(file, texts),
                      longNumber(file, "recency")});
    }
    return files;
}

QJsonObject workToJson(const Submission& work, TextTable& texts) {
    QJsonArray unread;
    for (const Work::Unread& file : work.unread)
        unread.append(QJsonObject{{"why", file.why}, {"ours", file.isOurs}});
    return {{"sources", filesToJson(work.sources, texts)},
            {"documents", filesToJson(work.documents, texts)},
            {"count", work.fileCount},
            {"names", QJsonArray::fromStringList(work.someNames)},
            {"unread", unread},
            {"typed", work.hasTyped}};
}

Submission workFromJson(const JsonFields& fields, const QStringList& texts) {
    Submission work{filesFromJson(fields.objects("sources"), texts),
                    fields.whole("count", 0, largestCount),
                    fields.texts("names"),
                    {},
                    fields.flag("typed"),
                    filesFromJson(fields.objects("documents"), texts)};
    for (const JsonFields& file : fields.objects("unread"))
        work.unread.append({file.text("why"), file.flag("ours")});
    return work;
}

QJsonObject judgementToJson(const Judgement& judgement, TextTable& texts) {
    QJsonObject verdicts;
    QJsonObject reasons;
    for (const auto& [name, verdict] : judgement.verdicts.toStdMap()) {
        verdicts[name] = verdict.holds;
        reasons[name] = verdict.reason;
    }
    QJsonArray corrections;
    for (const auto& [path, text] : judgement.corrections.toStdMap())
        corrections.append(QJsonObject{{"path", path}, {"text", texts.indexOf(text)}});
    return {{"mark", orNull(judgement.mark)},
            {"excused", judgement.isExcused},
            {"comment", judgement.comment},
            {"daysLate", orNull(judgement.daysLate)},
            {"verdicts", verdicts},
            {"reasons", reasons},
            {"review", judgement.review.toJson()},
            {"file", judgement.file},
            {"entry", judgement.entryId},
            {"corrections", corrections},
            {"deduction", judgement.deduction},
            {"uncorrected", judgement.uncorrected},
            {"outdated", judgement.isOutdated},
            {"extension", judgement.extension},
            {"attempt", orNull(judgement.attempt)}};
}

Judgement judgementFromJson(const JsonFields& fields, const QStringList& texts) {
    constexpr double mostMark = 2 * MarkScheme::mostPoints;
    Judgement judgement{.isExcused = fields.flag("excused"),
                        .comment = fields.text("comment"),
                        .file = fields.text("file"),
                        .entryId = fields.text("entry"),
                        .deduction = fields.number("deduction", 0, mostMark),
                        .uncorrected = fields.text("uncorrected"),
                        .isOutdated = fields.flag("outdated")};
    if (fields.has("mark"))
        judgement.mark = fields.number("mark", 0, mostMark);
    judgement.daysLate = countAt(fields, "daysLate", Judgement::mostDaysLate);
    judgement.extension = countAt(fields, "extension", Judgement::mostDaysLate).value_or(0);
    const JsonFields verdicts = fields.object("verdicts");
    for (const QString& name : verdicts.json().keys())
        judgement.verdicts[name] = {verdicts.flag(name), fields.object("reasons").text(name)};
    judgement.review = Review::fromJson(fields.object("review"));
    for (const JsonFields& file : fields.objects("corrections"))
        judgement.corrections[file.text("path")] = textAt(file, texts);
    return judgement;
}

QJsonObject gradeToJson(const Grade& grade) {
    QJsonObject json = toStoredJson(grade);
    for (const char* derived : {"losses", "warnings", "interval"})
        json.remove(derived);
    return json;
}

void checkGrade(const Grade& grade) {
    const qint64 lost = std::accumulate(grade.causes.begin(), grade.causes.end(), qint64{0});
    if (grade.games != grade.batch.games || grade.wins < 0 || grade.wins + lost != grade.games ||
        grade.efficiency > static_cast<double>(grade.wins) + 1 ||
        grade.fairEfficiency > static_cast<double>(grade.games) + 1)
        throw InputError(Text::tr("Its wins and losses do not add up to its games."));
    const auto isAction = [&](const Move& move) {
        return move.action < grade.info().actions.size();
    };
    for (const Loss& loss : grade.losses)
        if (loss.index < 0 || loss.index >= grade.games || loss.cause < 0 ||
            loss.cause > grade.faultCause() || !std::ranges::all_of(loss.kept.moves(), isAction))
            throw InputError(Text::tr("It lists a game that cannot have been played."));
    if (grade.practice)
        checkGrade(*grade.practice);
}

Grade checkedGrade(const JsonFields& fields, const Batch& batch) {
    // gradeFromJson() would take a number of the wrong type for 0.
    for (const char* sum : {"efficiencySum", "fairEfficiencySum"})
        fields.number(sum, 0, static_cast<double>(largestCount));
    Grade grade = gradeFromJson(fields.json(), batch);
    checkGrade(grade);
    return grade;
}

void writeMeasured(QJsonObject& json, const ComparedGrade& games) {
    json["grade"] = gradeToJson(games.grade);
}

void writeMeasured(QJsonObject& json, const Checklist& checklist) {
    json["requirements"] = checklist.toJson();
}

void readMeasured(const JsonFields& fields, ComparedGrade& games) {
    fields.require({"grade"});
    games.grade = checkedGrade(fields.object("grade"), games.grade.batch);
}

void readMeasured(const JsonFields& fields, Checklist& checklist) {
    if (fields.objects("requirements").isEmpty())
        throw InputError(Text::tr("Its requirements are missing."));
    checklist =
        Checklist::fromJson(fields.json()["requirements"].toArray(), checklist.requirements);
}

QJsonObject resultToJson(const Result& result) {
    QJsonArray notes;
    for (const SourceNote& note : result.notes)
        notes.append(
            QJsonObject{{"file", note.file}, {"line", note.line}, {"message", note.message}});
    QJsonObject json{{"status", result.statusWord()},
                     {"reason", result.reason},
                     {"file", result.file},
                     {"candidates", QJsonArray::fromStringList(result.candidates)},
                     {"why", result.whyThisFile},
                     {"blots", notes}};
    if (result.coaching)
        json["coach"] = result.coaching->toJson();
    if (result.hasRun())
        std::visit([&](const auto& measured) { writeMeasured(json, measured); }, result.measured);
    return json;
}

Result resultFromJson(const JsonFields& fields, const Measurement& blank) {
    fields.require({"status"});
    Result result{static_cast<Result::Status>(fields.oneOf("status", Result::statusWords())),
                  fields.text("reason"), fields.text("file"), fields.texts("candidates"),
                  fields.text("why")};
    for (const JsonFields& note : fields.objects("blots"))
        result.notes.append(
            {note.text("message"),
             {note.text("file"),
              static_cast<int>(note.whole("line", 0, std::numeric_limits<int>::max()))}});
    if (fields.has("coach"))
        result.coaching = CoachReport::fromJson(fields.object("coach"));
    if (result.hasRun()) {
        result.measured = blank;
        std::visit([&](auto& measured) { readMeasured(fields, measured); }, result.measured);
    }
    return result;
}

QJsonObject studentToJson(const Student& student, TextTable& texts) {
    QJsonArray attempts;
    for (const Attempt& attempt : student.attempts) {
        QJsonObject json{{"upload", QString::number(attempt.upload)},
                         {"timing", timingToJson(attempt.timing)},
                         {"work", workToJson(attempt.work, texts)}};
        if (attempt.shelved != Judgement())
            json["shelved"] = judgementToJson(attempt.shelved, texts);
        attempts.append(json);
    }
    return {{"name", student.name},
            {"userId", student.userId},
            {"otherIds", QJsonArray::fromStringList(student.otherIds)},
            {"returnPath", student.returnPath},
            {"resubmitted", student.isResubmitted},
            {"attempts", attempts},
            {"judgement", judgementToJson(student.judgement, texts)},
            {"row", resultToJson(*student.result)}};
}

Student studentFromJson(const JsonFields& fields, const Measurement& blank,
                        const QStringList& texts) {
    fields.require({"name", "attempts", "judgement", "row"});
    Student student{{fields.text("name"), fields.text("userId"), fields.text("returnPath")},
                    fields.flag("resubmitted"),
                    {},
                    judgementFromJson(fields.object("judgement"), texts),
                    std::make_shared<Result>(resultFromJson(fields.object("row"), blank))};
    for (const JsonFields& attempt : fields.objects("attempts")) {
        attempt.require({"work"});
        student.attempts.append({workFromJson(attempt.object("work"), texts),
                                 longNumber(attempt, "upload"),
                                 timingFromJson(attempt.object("timing")),
                                 judgementFromJson(attempt.object("shelved"), texts)});
    }
    if (student.attempts.isEmpty())
        throw InputError(Text::tr("Its work is missing."));
    student.judgement.attempt =
        countAt(fields.object("judgement"), "attempt", student.attempts.size() - 1);
    student.otherIds = fields.texts("otherIds");
    return student;
}

/// Version 1 had one attempt, and counted late work as one day late unless the teacher gave the
/// days.
QJsonObject upgradedStudent(const JsonFields& old, bool isCanvas, bool hasPenalty) {
    old.require({"work", "judgement"});
    QJsonObject json = old.json();
    const QString upload = QString::number(longNumber(old, "upload"));
    QJsonObject timing;
    if (isCanvas) {
        timing = {{"stamp", upload}, {"late", old.flag("late")}};
        if (const QList<JsonFields> sources = old.object("work").objects("sources");
            !sources.isEmpty())
            json["returnPath"] = QString::number(longNumber(sources[0], "recency") / 1000) + '_' +
                                 sources[0].text("path").section('/', 0, 0);
    }
    json["attempts"] =
        QJsonArray{QJsonObject{{"upload", upload}, {"timing", timing}, {"work", json["work"]}}};
    QJsonObject judgement = old.object("judgement").json();
    if (hasPenalty && !old.object("judgement").has("daysLate") &&
        old.object("row").text("status") != "missing")
        judgement["daysLate"] = old.flag("late") ? 1 : 0;
    json["judgement"] = judgement;
    return json;
}

Gradebook gradebookFromJson(const JsonFields& fields) {
    const auto decoded = QByteArray::fromBase64Encoding(fields.text("bytes").toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        throw InputError(Text::tr("Its gradebook is not Base64."));
    return Gradebook::read(*decoded);
}

} // namespace

QJsonObject markbookToJson(const Markbook& book) {
    TextTable texts;
    QJsonArray students;
    for (const Student& student : book.students)
        students.append(studentToJson(student, texts));
    QJsonObject json{
        {"terms", book.assignment.toJson()},
        {"seed", static_cast<qint64>(book.seed)},
        {"budget", book.budget},
        {"origin", QJsonObject{{"path", book.downloadPath},
                               {"layout", book.layout->name},
                               {"contents", book.contents},
                               {"systemFiles", QJsonArray::fromStringList(book.systemFiles)}}},
        {"students", students},
        {"texts", QJsonArray::fromStringList(texts.all)}};
    if (book.baselines) {
        QJsonArray grades;
        for (const Grade& grade : *book.baselines)
            grades.append(gradeToJson(grade));
        json["yardsticks"] = grades;
    }
    QJsonObject groups;
    for (const auto& [id, group] : book.groups.toStdMap())
        groups[id] = group;
    json["groups"] = groups;
    if (book.gradebook)
        json["gradebook"] =
            QJsonObject{{"bytes", QString::fromLatin1(book.gradebook->sheet.bytes().toBase64())},
                        {"column", book.column},
                        {"sent", book.wasSent}};
    return json;
}

Markbook markbookFromJson(const JsonFields& fields) {
    fields.require({"terms", "seed", "origin", "students", "texts"});
    Markbook book{Assignment::fromJson(fields.object("terms")),
                  static_cast<Seed>(fields.whole("seed", 0, static_cast<qint64>(largestSeed))),
                  fields.whole("budget", 0, Markbook::mostBudget)};
    const JsonFields origin = fields.object("origin");
    book.downloadPath = origin.text("path");
    book.layout = &layoutNamed(origin.text("layout").trimmed());
    book.contents = origin.text("contents");
    book.systemFiles = origin.texts("systemFiles");
    const QStringList texts = fields.texts("texts");
    const Measurement blank = blankMeasurement(book.assignment, book.seed);
    for (const JsonFields& student : fields.objects("students")) {
        try {
            book.students.append(studentFromJson(student, blank, texts));
        } catch (const InputError& error) {
            throw error.in(Text::tr("Student %1").arg(book.students.size() + 1));
        }
    }
    if (fields.has("yardsticks")) {
        std::vector<Grade> grades;
        if (const auto* games = std::get_if<ComparedGrade>(&blank))
            for (const JsonFields& grade : fields.objects("yardsticks"))
                grades.push_back(checkedGrade(grade, games->grade.batch));
        book.baselines = std::make_shared<std::vector<Grade>>(std::move(grades));
    }
    const JsonFields groups = fields.object("groups");
    for (const QString& id : groups.json().keys())
        book.groups[id] = groups.text(id);
    if (const JsonFields kept = fields.object("gradebook"); fields.has("gradebook")) {
        book.gradebook = std::make_shared<Gradebook>(gradebookFromJson(kept));
        // Warren 1.1 could take a column that the teacher had added for Moodle's grade.
        book.column = book.gradebook
                          ->columnTitled(book.gradebook->columns.size() == 1 ? QString()
                                                                             : kept.text("column"))
                          .title;
        book.wasSent = kept.flag("sent");
        matchClassList(book);
    }
    return book;
}

QJsonObject upgradeMarking(QJsonObject json, int from) {
    const JsonFields old(json);
    QJsonArray students;
    for (const JsonFields& student : old.objects("students"))
        students.append(upgradedStudent(student, old.object("origin").text("layout") == "canvas",
                                        old.object("terms").number("latePenalty", 0, 100) > 0));
    if (old.has("students"))
        json["students"] = students;
    // The two formats have had the same version numbers so far.
    if (old.has("terms"))
        json["terms"] = Assignment::format().upgrade(old.object("terms").json(), from);
    return json;
}

} // namespace warren
