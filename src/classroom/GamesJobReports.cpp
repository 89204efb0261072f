#include "classroom/GamesJob.h"
#include "core/Text.h"

namespace warren {

Grade GamesJob::gradeOf(const Student& student) const {
    const Row& row = *student.row;
    if (row.hasRun())
        return row.grade;
    Grade grade(batch(), row.file);
    grade.games = row.isTheirs() ? batch().games : 0;
    return grade;
}

QString GamesJob::terms(Seeds seeds) const {
    const QString against = opponentOf(*batch().game, batch().opponent);
    return against.isEmpty() ? boardTerms(seeds)
                             : Text::tr("%1, against %2").arg(boardTerms(seeds), against);
}

QString GamesJob::boardTerms(Seeds seeds) const {
    if (!isSeeded())
        return batch().boardsText();
    return seeds == Seeds::Hidden
               ? Text::tr("%1, %2 games").arg(sizeText(batch().size), grouped(batch().games))
               : Text::tr("%1, seed %2, %3 games each")
                     .arg(sizeText(batch().size), QString::number(batch().seed),
                          grouped(batch().games));
}

QString GamesJob::resultLabel() const {
    return batch().game->scoring().terms().winsLabel;
}

QString GamesJob::result(const Student& student) const {
    return percent(student.row->grade.rate());
}

QString GamesJob::headline(const Student& student) const {
    return headlineOf(student.row->grade);
}

QString GamesJob::report(const Student& student, const Grade* best, Seeds seeds) const {
    const Grade& grade = student.row->grade;
    return (toText({grade, {}}, std::nullopt, seeds).trimmed() + "\n\n" +
            grade.scoring().againstBest(grade, best))
        .trimmed();
}

QStringList GamesJob::warnings(const Student& student) const {
    return warningsOf(student.row->grade);
}

QStringList GamesJob::flags(const Student& student) const {
    const Grade& grade = student.row->grade;
    QStringList words;
    for (const auto& [applies, word] : {std::pair{grade.breaksAtOtherSizes(), "size"},
                                        {grade.repeats != Grade::Repeats::Yes, "unrepeatable"},
                                        {!grade.otherRules.isEmpty(), "other-rules"}})
        if (applies)
            words.append(word);
    return words;
}

QString GamesJob::rule() const {
    return QStringList{
        Text::tr("The mark is the share of the games that are won."),
        Text::tr("The mark is the square root of the share of the games that are won."),
        Text::tr("The mark is for efficiency: a win counts in full if it spends no more than the "
                 "best built-in player does, and for less the more it spends.")}
        .at(static_cast<int>(assignment().marking.scale));
}

QJsonObject GamesJob::toJson(const Student& student) const {
    QJsonObject json = warren::toJson({gradeOf(student), {}}, assignment().marking);
    json.remove("examples");
    return json;
}

Job::Cells GamesJob::cells(const Student& student, const Grade* best,
                           const QMap<QString, QString>& shared) const {
    const Grade grade = gradeOf(student);
    const auto columns =
        student.row->hasRun() ? grade.scoring().columns(grade, best) : QMap<QString, qint64>();
    const auto own = [&](const QString& name) {
        return std::pair(name, columns.contains(name) ? QString::number(columns[name]) : QString());
    };
    // A spreadsheet would average a 0, and passes over a blank.
    const auto marked = [&](const QString& text) {
        return student.row->isTheirs() ? text : QString();
    };
    return {{"wins", marked(QString::number(grade.wins))},
            {"games", marked(QString::number(grade.games))},
            {"percent", marked(twoPlaces(grade.rate() * 100))},
            {"steps", marked(QString::number(grade.steps))},
            {"faults", marked(QString::number(grade.faults))},
            own("cost"),
            own("champion_cost"),
            own("par"),
            {"flags", shared["flags"]},
            {"notes", shared["notes"]},
            {"game", grade.info().name},
            {"size", sizeText(batch().size)},
            {"seed", QString::number(batch().seed)},
            {"mean_spent",
             marked(grade.scoring().ranksWins() ? twoPlaces(grade.meanSpent()) : QString())},
            {"efficiency",
             marked(grade.efficiency ? twoPlaces(grade.meanEfficiency() * 100) : QString())}};
}

QJsonObject GamesJob::toGradescope(const Student& student, const QString& feedback) const {
    const Grade grade = gradeOf(student);
    QJsonArray tests{
        gradescopeTest(Text::tr("%1 at %2").arg(grade.info().title, batch().boardsText()),
                       markOf(student).value_or(0), points(),
                       student.row->status == Row::Status::Ok && grade.wins > 0, feedback)};
    const QStringList checks = checksOf(grade, Seeds::Hidden);
    for (qsizetype index = 0; index < checks.size(); ++index)
        tests.append(gradescopeTest(Text::tr("Runs at %1").arg(sizeText(grade.checks[index].size)),
                                    0, 0, grade.checks[index].faults == 0, checks[index]));
    QJsonArray leaderboard{
        QJsonObject{{"name", resultLabel() + " %"}, {"value", grade.rate() * 100}}};
    if (student.row->hasRun() && grade.scoring().ranksWins())
        leaderboard.append(QJsonObject{{"name", grade.scoring().terms().spentLabel},
                                       {"value", grade.meanSpent()},
                                       {"order", "asc"}});
    return {{"tests", tests}, {"leaderboard", leaderboard}};
}

} // namespace warren
