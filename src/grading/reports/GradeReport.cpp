#include "grading/reports/GradeReport.h"

#include "core/Text.h"
#include "games/Catalog.h"

namespace warren {

QString opponentOf(const GameType& game, const std::optional<PlayerId>& opponent) {
    if (!opponent && !game.info().kit.isSecondSide)
        return {};
    return opponent == PlayerId()
               ? Text::tr("another person")
               : Text::tr("the %1 %2")
                     .arg(game.info().seats[opponentSeat], game.opponentName(opponent));
}

QString sidesOf(const GameType& game, const QString& player,
                const std::optional<PlayerId>& opponent) {
    const QString against = opponentOf(game, opponent);
    return against.isEmpty() ? player : Text::tr("%1 against %2").arg(player, against);
}

QString headlineOf(const ComparedGrade& games) {
    const Grade& grade = games.grade;
    return Text::tr("%1 in %2 of %3 games: %4")
        .arg(grade.scoring().terms().winsLabel, grouped(grade.wins), grouped(grade.games),
             percent(grade.rate()));
}

QString likelyRangeOf(const Grade& grade) {
    // Levels are not a random sample, so their result has no confidence interval.
    return !grade.batch.levels.isEmpty()
               ? QString()
               : Text::tr("Over very many games, it would probably win from %1 to %2.")
                     .arg(percent(grade.interval().low), percent(grade.interval().high));
}

QStringList warningsOf(const Grade& grade) {
    QStringList warnings;
    if (grade.unplayed > 0)
        warnings << Text::tr("The program kept failing, so it was stopped early, after game %1. "
                             "The other %2 count as lost.")
                        .arg(grouped(grade.games - grade.unplayed), grouped(grade.unplayed));
    else if (grade.faults > 0)
        warnings << Text::tr("The program failed in %1 of the games.").arg(grouped(grade.faults));
    if (const Forfeits& forfeits = grade.forfeits; forfeits.unplayed > 0)
        warnings << Text::tr("The opponent kept failing, so it was stopped early, after game %1. "
                             "The other %2 count as won. Its first failure: %3")
                        .arg(grouped(grade.games - forfeits.unplayed), grouped(forfeits.unplayed),
                             forfeits.first);
    else if (forfeits.games > 0)
        warnings << Text::tr("The opponent failed in %1 of the games, which count as won. Its "
                             "first failure: %2")
                        .arg(grouped(forfeits.games), forfeits.first);
    if (catalog::isGame(grade.otherRules))
        warnings << Text::tr("The program is written for other rules (%1), and scores differently "
                             "under these.")
                        .arg(catalog::game(grade.otherRules).info().rules);
    if (grade.breaksAtOtherSizes())
        warnings << Text::tr("The program breaks on boards of other sizes. Ask the game how many "
                             "rows and columns it has.");
    if (grade.repeats == Grade::Repeats::OwnChance)
        warnings << Text::tr(
            "It does not repeat: the same game goes differently each time, so it has its own "
            "random numbers or reads the clock. Use the game's random numbers.");
    if (grade.repeats == Grade::Repeats::KeptState)
        warnings << Text::tr(
            "It does not repeat: a game depends on those before it, so it keeps state between "
            "games, in a static or global variable. Keep state in the player object.");
    return warnings;
}

QStringList checksOf(const Grade& grade, Seeds seeds) {
    QStringList lines;
    for (const SizeCheck& check : grade.checks) {
        lines << Text::tr("On a %1 board, it won %2 of %3 games")
                     .arg(sizeText(check.size), grouped(check.wins), grouped(check.games));
        if (check.faults > 0 && grade.breaksAtOtherSizes())
            lines.last() +=
                seeds == Seeds::Shown
                    ? Text::tr("; it failed in %1, first in %2")
                          .arg(grouped(check.faults), check.firstFault)
                    : Text::tr("; it failed in %1, first with: %2")
                          .arg(grouped(check.faults), check.firstFault.section(": ", 1));
    }
    return lines;
}

QString verdictOf(const Comparison& comparison) {
    const QString chance = comparison.chance() < 0.001
                               ? QString("p < 0.001")
                               : "p = " + QString::number(comparison.chance(), 'f', 3);
    const QString verdict =
        comparison.gained + comparison.lost == 0 ? Text::tr("They do equally well in every game.")
        : !comparison.isSignificant() ? Text::tr("The difference could be luck (%1).").arg(chance)
        : comparison.gained > comparison.lost
            ? Text::tr("It is really better, and not just lucky (%1).").arg(chance)
            : Text::tr("It is really worse, and not just unlucky (%1).").arg(chance);
    return Text::tr("Compared with %1 (%2), it did better in %3 games and worse in %4. %5")
        .arg(comparison.other.player, percent(comparison.other.rate()), grouped(comparison.gained),
             grouped(comparison.lost), verdict);
}

QString describe(const Grade& grade, const Loss& loss, Seeds seeds) {
    return Text::tr("%1, step %2: %3")
        .arg(seeds == Seeds::Shown ? grade.batch.idOf(loss.index)
                                   : Text::tr("Game %1").arg(loss.index + 1),
             QString::number(loss.steps),
             loss.fault ? loss.fault->text() : grade.causeName(loss.cause));
}

QString toText(const ComparedGrade& grading, Seeds seeds) {
    constexpr int examplesOfEachCause = 3;
    const Grade& grade = grading.grade;
    const QString sides = sidesOf(*grade.batch.game, grade.player, grade.batch.opponent);
    QStringList lines{
        !grade.batch.levels.isEmpty()
            ? Text::tr("%1, %2: %3").arg(grade.info().title, grade.batch.boardsText(), sides)
            : Text::tr("%1, %2, seed %3: %4")
                  .arg(grade.info().title, sizeText(grade.batch.size),
                       seeds == Seeds::Shown ? QString::number(grade.batch.seed)
                                             : Text::tr("not shown"),
                       sides),
        headlineOf(grading), likelyRangeOf(grade), grade.scoring().spending(grade)};
    lines << checksOf(grade, seeds) << warningsOf(grade);
    for (int cause = 0; cause < std::ssize(grade.causes); ++cause) {
        if (grade.causes[cause] > 0)
            lines << '\n' + grade.causeName(cause) + ": " + grouped(grade.causes[cause]);
        int shown = 0;
        for (const Loss& loss : grade.losses)
            if (loss.cause == cause && (loss.fault || seeds == Seeds::Shown) &&
                ++shown <= examplesOfEachCause) {
                lines << "  " + (loss.fault ? describe(grade, loss, seeds)
                                            : grade.batch.idOf(loss.index));
                if (loss.fault && !loss.fault->advice.isEmpty() &&
                    !lines.contains("    " + loss.fault->advice))
                    lines << "    " + loss.fault->advice;
            }
        if (const qint64 more = grade.causes[cause] - std::min(shown, examplesOfEachCause);
            shown > 0 && more > 0)
            lines << Text::tr("  and %1 more").arg(grouped(more));
    }
    if (const auto& comparison = grading.comparison) {
        lines << '\n' + verdictOf(*comparison);
        if (const QString measure = grade.scoring().spending(comparison->other); !measure.isEmpty())
            lines << "  " + comparison->other.player + ": " + measure;
        for (int i = 0; i < std::min<qint64>(examplesOfEachCause, comparison->gained); ++i)
            lines << Text::tr("  gained %1").arg(grade.batch.idOf(comparison->gainedGames[i]));
        for (int i = 0; i < std::min<qint64>(examplesOfEachCause, comparison->lost); ++i)
            lines << Text::tr("  lost %1").arg(grade.batch.idOf(comparison->lostGames[i]));
    }
    lines.removeAll(QString());
    return lines.join('\n') + '\n';
}

} // namespace warren
