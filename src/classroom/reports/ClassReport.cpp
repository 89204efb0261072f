#include "classroom/reports/ClassReport.h"

namespace warren {
namespace {

QJsonObject rowToJson(const StudentReport& row, const Report& report) {
    QJsonObject json = report.detailsOf(row, Seeds::Shown).json;
    json.remove("examples");
    return json;
}

QJsonArray sumToJson(const MarkSum& sum) {
    QJsonArray lines;
    for (const MarkSum::Line& line : sum.lines())
        lines.append(QJsonObject{{"text", line.words}, {"points", markToJson(line.points)}});
    return lines;
}

QString markCell(std::optional<double> mark) {
    return mark ? twoPlaces(*mark) : QString();
}

} // namespace

QString toText(const Report& report) {
    const Assignment& assignment = report.book.assignment;
    const QString scoreLabel = assignment.info().scoreLabel;
    qsizetype width = 10;
    for (const StudentReport& row : report.students)
        width = std::max(width, std::min<qsizetype>(row.student.shownName().size(), 32));
    const qsizetype scoreWidth = std::max<qsizetype>(10, scoreLabel.size() + 2);
    const auto line = [&](const QString& name, const QString& score, const QString& mark,
                          const QString& rest) {
        return (name.leftJustified(width) + score.rightJustified(scoreWidth) +
                mark.rightJustified(9) + "  " + rest)
                   .trimmed() +
               '\n';
    };
    const auto lineOf = [&](const StudentReport& row, const QString& rest) {
        return line(row.student.shownName(), row.result->hasRun() ? row.summary.score : "-",
                    row.mark ? twoPlaces(*row.mark) : "-", rest);
    };
    QString text =
        QString("%1, %2\n%3\n\n")
            .arg(assignment.heading(), assignment.terms(report.book.seed), report.book.contents) +
        line(Text::tr("Student"), scoreLabel, Text::tr("Mark"), Text::tr("Status"));
    for (const StudentReport& row : report.students) {
        QStringList words =
            QStringList{row.result->statusWord(), row.summary.againstBest} + row.flags;
        words.removeAll(QString());
        text += lineOf(row, words.join(", "));
        if (const QString notes = row.notes(); !notes.isEmpty())
            text += "    " + notes + '\n';
    }
    if (const QStringList common = report.commonFindings(); !common.isEmpty())
        text +=
            '\n' + Text::tr("What the coach found most often") + '\n' + common.join('\n') + '\n';
    if (!report.baselines.isEmpty())
        text += '\n' + Text::tr("Built-in players on the same games") + '\n';
    for (const StudentReport& row : report.baselines)
        text += lineOf(row, row.result->grade().scoring().spending(row.result->grade()));
    if (const QString command = report.commandFor(report.book.seed); !command.isEmpty())
        text += '\n' + Text::tr("To replay a student's games: %1").arg(command) + '\n';
    return text;
}

QJsonObject toJson(const Report& report) {
    const Markbook& book = report.book;
    QJsonArray students;
    for (const StudentReport& row : report.students) {
        const Student& student = row.student;
        const Result& result = *row.result;
        QJsonObject json = rowToJson(row, report);
        for (const auto& [key, text] : {std::pair{"student", student.name},
                                        {"userId", student.userId},
                                        {"file", result.file},
                                        {"status", result.statusWord()},
                                        {"reason", result.reason},
                                        {"why", result.whyThisFile},
                                        {"comment", student.judgement.comment},
                                        {"corrections", row.corrections()}})
            json[key] = text;
        json["mark"] = markToJson(row.mark);
        json["computedMark"] = markToJson(row.computedMark);
        json["sum"] = sumToJson(row.sum);
        json["lineComments"] = student.judgement.review.toJson()["comments"];
        json["deduction"] = student.judgement.deduction;
        json["daysLate"] =
            row.lateness.days || (!row.lateness.isLate && row.lateness.needed.isEmpty())
                ? QJsonValue(row.lateness.daysCharged)
                : QJsonValue();
        json["extension"] = student.judgement.extension;
        json["attempt"] = student.countedIndex() + 1;
        json["attempts"] = student.attempts.size();
        json["members"] = QJsonArray::fromStringList(report.membersOf(student));
        json["files"] = student.work().fileCount;
        json["unread"] = QJsonArray::fromStringList(student.work().unreadReasons());
        json["candidates"] = QJsonArray::fromStringList(result.candidates);
        json["flags"] = QJsonArray::fromStringList(row.flags);
        if (result.coaching)
            json["coach"] = result.coaching->toJson();
        students.append(json);
    }
    QJsonArray baselines;
    for (const StudentReport& row : report.baselines)
        baselines.append(rowToJson(row, report));
    QJsonObject json{{"game", book.assignment.name()},
                     {"title", book.assignment.title},
                     {"seed", static_cast<qint64>(book.seed)},
                     {"layout", book.layout != nullptr ? book.layout->name : QString()},
                     {"systemFiles", QJsonArray::fromStringList(book.systemFiles)},
                     {"students", students},
                     {"yardsticks", baselines}};
    const QJsonObject terms = report.detailsOf({}, Seeds::Shown).classJson;
    for (auto field = terms.begin(); field != terms.end(); ++field)
        json[field.key()] = field.value();
    return json;
}

QByteArray toCsv(const Report& report) {
    using Cells = ResultDetails::Cells;
    QString csv(QChar::ByteOrderMark);
    for (const StudentReport& row : report.students) {
        const ResultDetails details = report.detailsOf(row, Seeds::Shown);
        const Cells cells = Cells{{"student", row.student.name},
                                  {"user_id", row.student.userId},
                                  {"file", row.result->file},
                                  {"status", row.result->statusWord()},
                                  {"mark", markCell(row.mark)},
                                  {"points", pointsText(report.book.assignment.scheme.points)}} +
                            details.figures +
                            Cells{{"flags", row.flags.join(' ')}, {"notes", row.notes()}} +
                            details.terms +
                            Cells{{"computed_mark", markCell(row.computedMark)},
                                  {"comment", row.student.judgement.comment}};
        QStringList headings;
        QStringList texts;
        for (const auto& [heading, text] : cells) {
            headings.append(heading);
            texts.append(text);
        }
        csv +=
            (&row == report.students.constData() ? csvLine(headings) : QString()) + csvLine(texts);
    }
    return csv.toUtf8();
}

QJsonObject toGradescope(const Report& report, const QJsonObject& extraData) {
    const StudentReport& row = report.students.front();
    const ResultDetails details = report.detailsOf(row, Seeds::Hidden);
    QJsonArray tests;
    for (const ResultDetails::Test& test : details.tests) {
        tests.append(QJsonObject{{"name", test.name},
                                 {"output", test.output.value_or(details.text)},
                                 {"score", test.score},
                                 {"max_score", test.most},
                                 {"status", test.passed ? "passed" : "failed"}});
    }
    for (const MarkSum::Line& line : row.sum.lines().mid(1))
        if (line.points)
            tests.append(QJsonObject{{"name", line.words},
                                     {"score", *line.points},
                                     {"max_score", 0},
                                     {"status", "failed"}});
    QJsonObject json{{"score", row.mark.value_or(0)},
                     {"output", row.result->headline()},
                     {"output_format", "text"},
                     {"test_output_format", "text"},
                     {"tests", tests}};
    if (!extraData.isEmpty())
        json["extra_data"] = extraData;
    if (!details.leaderboard.isEmpty())
        json["leaderboard"] = details.leaderboard;
    return json;
}

} // namespace warren
