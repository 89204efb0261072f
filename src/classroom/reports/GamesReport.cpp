#include "classroom/reports/ResultReport.h"

namespace warren {
namespace {

QJsonObject gradeWithMark(const ComparedGrade& games, std::optional<double> mark,
                          const MarkScheme& scheme) {
    QJsonObject json = toJson(games);
    json["mark"] = markToJson(mark);
    json["points"] = scheme.points;
    if (games.comparison) {
        QJsonObject other = json["against"].toObject();
        other["mark"] =
            markToJson(markOf(Result::of(ComparedGrade{games.comparison->other, {}}), scheme));
        other["points"] = scheme.points;
        json["against"] = other;
    }
    return json;
}

void addCells(ResultDetails& details, const Grade& grade, const ResultContext& context) {
    const auto columns = context.result.hasRun() ? grade.scoring().columns(grade, context.best)
                                                 : QMap<QString, qint64>();
    const auto own = [&](const QString& name) {
        return std::pair(name, columns.contains(name) ? QString::number(columns[name]) : QString());
    };
    // A spreadsheet would count a 0 in an average, but skips a blank.
    const auto marked = [&](const QString& text) {
        return context.result.isMarkable() ? text : QString();
    };
    details.figures = {{"wins", marked(QString::number(grade.wins))},
                       {"games", marked(QString::number(grade.games))},
                       {"percent", marked(twoPlaces(grade.rate() * 100))},
                       {"steps", marked(QString::number(grade.steps))},
                       {"faults", marked(QString::number(grade.faults))},
                       own("cost"),
                       own("champion_cost"),
                       own("par")};
    details.terms = {
        {"game", grade.info().name},
        {"size", sizeText(grade.batch.size)},
        {"seed", QString::number(grade.batch.seed)},
        {"mean_spent",
         marked(grade.scoring().ranksWins() ? twoPlaces(grade.meanSpent()) : QString())},
        {"efficiency",
         marked(grade.efficiency ? twoPlaces(grade.meanEfficiency() * 100) : QString())}};
}

void addTests(ResultDetails& details, const Grade& grade, const ResultContext& context) {
    const MarkScheme& scheme = context.assignment.scheme;
    details.tests = {{Text::tr("%1 at %2").arg(grade.info().title, grade.batch.boardsText()),
                      context.result.status == Result::Status::Ok && grade.wins > 0,
                      {},
                      markOf(context.result, scheme).value_or(0),
                      scheme.points}};
    const QStringList checks = checksOf(grade, context.seeds);
    for (qsizetype index = 0; index < checks.size(); ++index)
        details.tests.append({Text::tr("Runs at %1").arg(sizeText(grade.checks[index].size)),
                              grade.checks[index].faults == 0, checks[index]});
    const Scoring::Terms& terms = grade.scoring().terms();
    details.leaderboard.append(
        QJsonObject{{"name", terms.winsLabel + " %"}, {"value", grade.rate() * 100}});
    if (context.result.hasRun() && grade.scoring().ranksWins())
        details.leaderboard.append(QJsonObject{
            {"name", terms.spentLabel}, {"value", grade.meanSpent()}, {"order", "asc"}});
}

/// Explains why the mark differs from the figure that was measured, or returns an empty string.
QString scalingOf(const Grade& grade, const MarkScheme& scheme) {
    QStringList sentences;
    if (const double full = figureForFullMarks(grade, scheme); full < 1)
        sentences << (scheme.fullMarksAt
                          ? Text::tr("Reaching %1 earns full marks.").arg(percent(full))
                          : Text::tr("Reaching %1 earns full marks, as the built-in player %2 does "
                                     "on these games.")
                                .arg(percent(full),
                                     grade.info().players[grade.info().bestFairPlayer()]));
    if (scheme.sizePenalty > 0 && grade.failsAtOtherSizes())
        sentences
            << Text::tr("Failing at other sizes costs %1% of the mark.").arg(scheme.sizePenalty);
    return sentences.join(' ');
}

} // namespace

ResultSummary summaryOf(const ComparedGrade& games, const Grade* best) {
    const Grade& grade = games.grade;
    ResultSummary summary{percent(grade.rate()), grade.rate(),
                          grade.scoring().againstBest(grade, best), warningsOf(grade)};
    for (const auto& [applies, word] : {std::pair{grade.breaksAtOtherSizes(), "size"},
                                        {grade.repeats != Grade::Repeats::Yes, "unrepeatable"},
                                        {!grade.otherRules.isEmpty(), "other-rules"}})
        if (applies)
            summary.flags.append(word);
    return summary;
}

ResultDetails detailsOf(ComparedGrade games, const ResultContext& context) {
    const Result& result = context.result;
    const MarkScheme& scheme = context.assignment.scheme;
    Grade& grade = games.grade;
    grade.player = result.file;
    ResultDetails details;
    if (result.hasRun())
        details.text =
            (toText(games, context.seeds).trimmed() + "\n\n" +
             (grade.scoring().againstBest(grade, context.best) + '\n' + scalingOf(grade, scheme))
                 .trimmed())
                .trimmed();
    else if (result.isMarkable())
        grade.games = grade.batch.games; // A player that cannot run has lost every game.
    details.json = gradeWithMark(games, markOf(result, scheme), scheme);
    details.classJson = {{"size", sizeText(grade.batch.size)}, {"games", grade.batch.games}};
    addCells(details, grade, context);
    addTests(details, grade, context);
    return details;
}

} // namespace warren
