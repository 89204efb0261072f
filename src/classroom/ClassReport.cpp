#include "classroom/ClassReport.h"

#include "core/Text.h"

#include <QJsonArray>

namespace warren {
namespace {

QString firstLine(const QString& text) {
    return text.section('\n', 0, 0);
}

/// The files that could not be read, where they are not already the row's reason.
QString unreadBeside(const Row& row) {
    return row.unread.isEmpty() || row.unread == QStringList(row.reason)
               ? QString()
               : Text::tr("Not read: %1").arg(row.unread.mid(0, 5).join(' '));
}

QString notesOf(const Row& row) {
    QStringList notes{firstLine(row.reason), row.why};
    notes << unreadBeside(row) << warningsOf(row.grade);
    notes.removeAll(QString());
    return notes.join(' ');
}

QString csvLine(const QStringList& fields) {
    QStringList quoted;
    for (QString field : fields) {
        if (QString("=+-@").contains(field.trimmed().left(1)) && !field.trimmed().isEmpty())
            field.prepend('\'');
        quoted.append('"' + field.replace('"', "\"\"") + '"');
    }
    return quoted.join(',') + "\r\n";
}

QJsonObject gradescopeTest(const QString& name, double score, double most, bool passed,
                           const QString& output) {
    return {{"name", name},
            {"score", score},
            {"max_score", most},
            {"status", passed ? "passed" : "failed"},
            {"output", output}};
}

} // namespace

QString efficiencyOf(const Row& row, const ClassResult& result) {
    return row.hasPlayed() ? row.grade.scoring().againstBest(row.grade, result.best()) : QString();
}

QString feedbackOf(const Row& row, const ClassResult& result, const Marking& marking, Seeds seeds) {
    QStringList parts{row.why, unreadBeside(row),
                      row.hasPlayed() ? toText({row.grade, {}}, marking, seeds).trimmed()
                                      : row.reason,
                      efficiencyOf(row, result)};
    parts.removeAll(QString());
    return parts.join("\n\n");
}

QString describeMark(const Row& row, const Marking& marking) {
    const auto mark = row.mark(marking);
    return mark ? Text::tr("Mark: %1 of %2").arg(*mark).arg(marking.points)
                : Text::tr("Not marked yet");
}

QString toText(const ClassResult& result, const Marking& marking) {
    const Batch& batch = result.batch;
    qsizetype width = 10;
    for (const Row& row : result.rows)
        width = std::max(width, std::min<qsizetype>(row.student.size(), 32));
    const auto line = [&](const Row& row, const QString& rest) {
        const auto mark = row.mark(marking);
        return (row.student.leftJustified(width) +
                (mark ? percent(row.grade.rate()) : "-").rightJustified(10) +
                (mark ? twoPlaces(*mark) : "-").rightJustified(9) + "  " + rest)
                   .trimmed() +
               '\n';
    };
    QString text = Text::tr("%1, %2, seed %3, %4 games each\n%5\n\n")
                       .arg(batch.game->info().title, sizeText(batch.size),
                            QString::number(batch.seed), grouped(batch.games), result.contents);
    text += Text::tr("Student").leftJustified(width) +
            batch.game->scoring().terms().winsLabel.rightJustified(10) +
            Text::tr("Mark").rightJustified(9) + "  " + Text::tr("Status") + '\n';
    for (const Row& row : result.rows) {
        QStringList rest = QStringList{row.statusWord(), efficiencyOf(row, result)} + row.flags();
        rest.removeAll(QString());
        text += line(row, rest.join(", "));
        if (const QString notes = notesOf(row); !notes.isEmpty())
            text += "    " + notes + '\n';
    }
    text += '\n' + Text::tr("Built-in players on the same games") + '\n';
    for (const Grade& grade : result.yardsticks)
        text += line(Row::of(grade), grade.scoring().spending(grade));
    return text;
}

QJsonObject toJson(const ClassResult& result, const Marking& marking) {
    const auto brief = [&](const Grade& grade) {
        QJsonObject json = toJson({grade, {}}, marking);
        json.remove("examples");
        return json;
    };
    QJsonArray students;
    for (const Row& row : result.rows) {
        QJsonObject json = brief(row.grade);
        for (const auto& [key, text] : {std::pair{"student", row.student},
                                        {"userId", row.userId},
                                        {"file", row.file},
                                        {"status", row.statusWord()},
                                        {"reason", row.reason},
                                        {"why", row.why}})
            json[key] = text;
        if (!row.hasMark())
            json["mark"] = QJsonValue::Null;
        json["files"] = row.fileCount;
        json["unread"] = QJsonArray::fromStringList(row.unread);
        json["candidates"] = QJsonArray::fromStringList(row.candidates);
        json["flags"] = QJsonArray::fromStringList(row.flags());
        students.append(json);
    }
    QJsonArray yardsticks;
    for (const Grade& grade : result.yardsticks)
        yardsticks.append(brief(grade));
    return {{"game", result.batch.game->info().name},
            {"size", sizeText(result.batch.size)},
            {"seed", static_cast<qint64>(result.batch.seed)},
            {"games", result.batch.games},
            {"layout", result.layout},
            {"systemFiles", QJsonArray::fromStringList(result.systemFiles)},
            {"students", students},
            {"yardsticks", yardsticks}};
}

QByteArray toCsv(const ClassResult& result, const Marking& marking) {
    QString csv =
        QChar(QChar::ByteOrderMark) +
        csvLine({"student", "user_id", "file",  "status", "mark", "points",        "wins",
                 "games",   "percent", "steps", "faults", "cost", "champion_cost", "par",
                 "flags",   "notes",   "game",  "size",   "seed", "mean_spent",    "efficiency"});
    const auto number = [](qint64 value) { return QString::number(value); };
    for (const Row& row : result.rows) {
        const Grade& grade = row.grade;
        const auto columns = row.hasPlayed() ? grade.scoring().columns(grade, result.best())
                                             : QMap<QString, qint64>();
        const auto own = [&](const QString& name) {
            return columns.contains(name) ? number(columns[name]) : QString();
        };
        // A spreadsheet would average a 0, and passes over a blank.
        const auto marked = [&](const QString& text) { return row.hasMark() ? text : QString(); };
        csv += csvLine(
            {row.student,
             row.userId,
             row.file,
             row.statusWord(),
             marked(twoPlaces(marking.markOf(grade))),
             QString::number(marking.points),
             marked(number(grade.wins)),
             marked(number(grade.games)),
             marked(twoPlaces(grade.rate() * 100)),
             marked(number(grade.steps)),
             marked(number(grade.faults)),
             own("cost"),
             own("champion_cost"),
             own("par"),
             row.flags().join(' '),
             notesOf(row),
             grade.info().name,
             sizeText(grade.batch.size),
             QString::number(grade.batch.seed),
             marked(grade.scoring().ranksWins() ? twoPlaces(grade.meanSpent()) : QString()),
             marked(grade.efficiency ? twoPlaces(grade.meanEfficiency() * 100) : QString())});
    }
    return csv.toUtf8();
}

QJsonObject toGradescope(const ClassResult& result, const Marking& marking) {
    const Row& row = result.rows.front();
    const Grade& grade = row.grade;
    const double mark = marking.markOf(grade);
    QJsonArray tests{
        gradescopeTest(Text::tr("%1 at %2").arg(grade.info().title, sizeText(grade.batch.size)),
                       mark, marking.points, row.status == Row::Status::Ok && grade.wins > 0,
                       feedbackOf(row, result, marking, Seeds::Hidden))};
    const QStringList checks = checksOf(grade, Seeds::Hidden);
    for (qsizetype index = 0; index < checks.size(); ++index)
        tests.append(gradescopeTest(Text::tr("Runs at %1").arg(sizeText(grade.checks[index].size)),
                                    0, 0, grade.checks[index].faults == 0, checks[index]));
    QJsonArray leaderboard{QJsonObject{{"name", grade.scoring().terms().winsLabel + " %"},
                                       {"value", grade.rate() * 100}}};
    if (row.hasPlayed() && grade.scoring().ranksWins())
        leaderboard.append(QJsonObject{{"name", grade.scoring().terms().spentLabel},
                                       {"value", grade.meanSpent()},
                                       {"order", "asc"}});
    return {{"score", mark},
            {"output", row.hasPlayed() ? headlineOf(grade) : firstLine(row.reason)},
            {"output_format", "text"},
            {"test_output_format", "text"},
            {"tests", tests},
            {"leaderboard", leaderboard}};
}

} // namespace warren
