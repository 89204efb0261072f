#include "classroom/league/LeagueReport.h"

#include "core/Text.h"

#include <QJsonArray>

namespace warren {
namespace {

/// Lines up a table whose second column holds names and whose other columns hold figures.
QString inColumns(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows[0].size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QString text;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column] = column == 1 ? row[column].leftJustified(widths[column])
                                      : row[column].rightJustified(widths[column]);
        text += row.join("  ") + '\n';
    }
    return text;
}

QString standingsText(const League& league, League::Side side) {
    QList<QStringList> rows{{{},
                             titleOf(side),
                             winsLabelOf(side),
                             Text::tr("95% interval"),
                             Text::tr("Hunts"),
                             Text::tr("Failed")}};
    for (const League::Standing& line : league.standings(side))
        rows.append({QString::number(line.rank), labelOf(league.entrants(side)[line.entrant]),
                     percent(line.rate()), intervalText(line.interval()), grouped(line.games),
                     grouped(line.failures)});
    QString text = inColumns(rows);
    for (const League::Entrant& entrant : league.entrants(side))
        if (!entrant.isIn())
            text += Text::tr("Left out: %1. %2\n").arg(labelOf(entrant), printable(entrant.whyOut));
    return text;
}

QString gridText(const League& league) {
    const QList<League::Standing> foxes = league.standings(League::Foxes);
    QList<QStringList> rows{{QString(), QString()}};
    for (qsizetype place = 1; place <= foxes.size(); ++place)
        rows[0].append(QString::number(place));
    for (const League::Standing& rabbit : league.standings(League::Rabbits)) {
        QStringList row{QString::number(rabbit.rank),
                        labelOf(league.entrants(League::Rabbits)[rabbit.entrant])};
        for (const League::Standing& fox : foxes)
            row.append(QString::number(league.tallyOf({rabbit.entrant, fox.entrant}).escapes));
        rows.append(row);
    }
    return Text::tr("Escapes from each fox, in the order of their table:\n") + inColumns(rows);
}

} // namespace

QString labelOf(const League::Entrant& entrant) {
    constexpr int longest = 60;
    return entrant.source ? excerpt(entrant.name, longest)
                          : Text::tr("%1 (built in)").arg(entrant.name);
}

QString titleOf(League::Side side) {
    return side == League::Rabbits ? Text::tr("Rabbits") : Text::tr("Foxes");
}

QString winsLabelOf(League::Side side) {
    return side == League::Rabbits ? Text::tr("Escaped") : Text::tr("Catches");
}

QString intervalText(Interval interval) {
    return Text::tr("%1 to %2").arg(percent(interval.low), percent(interval.high));
}

QString toText(const League& league) {
    const Batch& batch = league.batch();
    return QStringList{
        Text::tr("A league on %1, seed %2, with %3 hunts a pair.\n")
            .arg(sizeText(batch.size), QString::number(batch.seed), grouped(batch.games)),
        standingsText(league, League::Rabbits), standingsText(league, League::Foxes),
        gridText(league)}
        .join('\n');
}

QJsonObject toJson(const League& league) {
    const std::array<QString, 2> words{"rabbit", "fox"};
    std::array<QJsonArray, 2> tables;
    QJsonArray leftOut;
    for (const League::Side side : League::sides) {
        for (const League::Standing& line : league.standings(side)) {
            const League::Entrant& entrant = league.entrants(side)[line.entrant];
            tables[side].append(
                QJsonObject{{"name", entrant.name},
                            {"rank", line.rank},
                            {"builtIn", !entrant.source},
                            {"games", line.games},
                            {"wins", line.wins},
                            {"failures", line.failures},
                            {"interval", QJsonArray{line.interval().low, line.interval().high}}});
        }
        for (const League::Entrant& entrant : league.entrants(side))
            if (!entrant.isIn())
                leftOut.append(QJsonObject{
                    {"name", entrant.name}, {"side", words[side]}, {"reason", entrant.whyOut}});
    }
    QList<League::Pair> inOrder = league.pairs();
    std::ranges::sort(inOrder);
    QJsonArray pairs;
    for (const League::Pair pair : std::as_const(inOrder)) {
        const League::Tally tally = league.tallyOf(pair);
        QJsonObject json{{"games", tally.games}, {"escapes", tally.escapes}};
        for (const League::Side side : League::sides) {
            json[words[side]] = league.entrants(side)[pair[side]].name;
            json[words[side] + "Failures"] = tally.failures[side];
        }
        pairs.append(json);
    }
    return {{"size", sizeText(league.batch().size)},
            {"seed", static_cast<qint64>(league.batch().seed)},
            {"games", league.batch().games},
            {"rabbits", tables[League::Rabbits]},
            {"foxes", tables[League::Foxes]},
            {"pairs", pairs},
            {"leftOut", leftOut}};
}

} // namespace warren
