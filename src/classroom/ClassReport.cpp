#include "classroom/ClassReport.h"

#include "core/Text.h"

#include <QJsonArray>

namespace warren {
namespace {

QString firstLine(const QString& text) {
    return text.section('\n', 0, 0);
}

QString notesOf(const Row& row) {
    QStringList notes{firstLine(row.reason), row.why};
    notes << warningsOf(row.grade);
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

QString feedbackOf(const Row& row, const ClassResult& result, const Marking& marking) {
    QStringList parts{row.why,
                      row.hasPlayed() ? toText({row.grade, {}}, marking).trimmed() : row.reason,
                      efficiencyOf(row, result)};
    parts.removeAll(QString());
    return parts.join("\n\n");
}

QString toText(const ClassResult& result, const Marking& marking) {
    const Batch& batch = result.batch;
    qsizetype width = 10;
    for (const Row& row : result.rows)
        width = std::max(width, std::min<qsizetype>(row.student.size(), 32));
    const auto line = [&](const QString& name, const Grade& grade, const QString& rest) {
        return (name.leftJustified(width) + percent(grade.rate()).rightJustified(10) +
                QString::number(marking.markOf(grade), 'f', 2).rightJustified(9) + "  " + rest)
                   .trimmed() +
               '\n';
    };
    QString text = Text::tr("%1, %2, seed %3, %4 games each\n\n")
                       .arg(batch.game->info().title, sizeText(batch.size),
                            QString::number(batch.seed), grouped(batch.games));
    text += Text::tr("Student").leftJustified(width) +
            batch.game->scoring().terms().winsLabel.rightJustified(10) +
            Text::tr("Mark").rightJustified(9) + "  " + Text::tr("Status") + '\n';
    for (const Row& row : result.rows) {
        QStringList rest = QStringList{row.status, efficiencyOf(row, result)} + row.flags();
        rest.removeAll(QString());
        text += line(row.student, row.grade, rest.join(", "));
        if (const QString notes = notesOf(row); !notes.isEmpty())
            text += "    " + notes + '\n';
    }
    text += '\n' + Text::tr("Built-in players on the same games") + '\n';
    for (const Grade& grade : result.yardsticks)
        text += line(grade.player, grade, grade.scoring().spending(grade));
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
                                        {"status", row.status},
                                        {"reason", row.reason},
                                        {"why", row.why}})
            json[key] = text;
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
            {"students", students},
            {"yardsticks", yardsticks}};
}

QByteArray toCsv(const ClassResult& result, const Marking& marking) {
    QString csv = QChar(QChar::ByteOrderMark) +
                  csvLine({"student", "user_id", "file", "status", "mark", "points", "wins",
                           "games", "percent", "steps", "faults", "cost", "champion_cost", "par",
                           "flags", "notes", "game", "size", "seed"});
    const auto number = [](qint64 value) { return QString::number(value); };
    for (const Row& row : result.rows) {
        const Grade& grade = row.grade;
        const auto columns = grade.scoring().columns(grade, result.best());
        const auto own = [&](const QString& name) {
            return columns.contains(name) ? number(columns[name]) : QString();
        };
        csv += csvLine(
            {row.student, row.userId, row.file, row.status,
             row.isWaiting() ? QString() : QString::number(marking.markOf(grade), 'f', 2),
             QString::number(marking.points), number(grade.wins), number(grade.games),
             QString::number(grade.rate() * 100, 'f', 2), number(grade.steps), number(grade.faults),
             own("cost"), own("champion_cost"), own("par"), row.flags().join(' '), notesOf(row),
             grade.info().name, sizeText(grade.batch.size), QString::number(grade.batch.seed)});
    }
    return csv.toUtf8();
}

QJsonObject toGradescope(const ClassResult& result, const Marking& marking) {
    const Row& row = result.rows.front();
    const Grade& grade = row.grade;
    const double mark = marking.markOf(grade);
    QJsonArray tests{gradescopeTest(
        Text::tr("%1 at %2").arg(grade.info().title, sizeText(grade.batch.size)), mark,
        marking.points, row.status == "ok" && grade.wins > 0, feedbackOf(row, result, marking))};
    const QStringList checks = checksOf(grade);
    for (qsizetype index = 0; index < checks.size(); ++index)
        tests.append(gradescopeTest(Text::tr("Runs at %1").arg(sizeText(grade.checks[index].size)),
                                    0, 0, grade.checks[index].faults == 0, checks[index]));
    QJsonArray leaderboard{QJsonObject{{"name", grade.scoring().terms().winsLabel + " %"},
                                       {"value", grade.rate() * 100}}};
    if (row.hasPlayed() && grade.scoring().ranksWins())
        leaderboard.append(QJsonObject{{"name", grade.scoring().terms().spentLabel},
                                       {"value", grade.scoring().meanSpent(grade)},
                                       {"order", "asc"}});
    return {{"score", mark},
            {"output", row.hasPlayed() ? headlineOf(grade) : firstLine(row.reason)},
            {"output_format", "text"},
            {"test_output_format", "text"},
            {"tests", tests},
            {"leaderboard", leaderboard}};
}

} // namespace warren
