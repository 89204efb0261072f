#include "classroom/league/League.h"

#include "games/Catalog.h"

#include <QSet>

namespace warren {

League::League() {
    setFields(gameOf(Rabbits).info().defaultSize, Batch::practiceSeed, usualHunts);
    for (const Side side : sides)
        setEntrants(side, {});
}

const GameType& League::gameOf(Side side) {
    return catalog::game(side == Rabbits ? "rabbit" : "fox");
}

std::optional<League::Entrant> League::entrantIn(Side side, const QString& name,
                                                 const QList<SourceFile>& files,
                                                 const QString& preferred) {
    const auto source = findPlayer(files, {&gameOf(side), preferred}).source;
    return source ? std::optional(Entrant{name, source}) : std::nullopt;
}

QList<League::Entrant> League::entrantsIn(const Download& download, Side side,
                                          const Cancel& cancel) {
    QList<Entrant> all;
    for (const ListedWork& work : download.submissions()) {
        cancel.check();
        try {
            if (const auto entrant = entrantIn(side, work.name, download.filesOf(work)))
                all.append(*entrant);
        } catch (const InputError& error) {
            all.append({work.name, Source(), error.message()});
        }
    }
    return all;
}

void League::setFields(Size size, Seed seed, qint64 hunts) {
    gameOf(Rabbits).checkSize(size);
    if (hunts < 1 || hunts > mostHunts)
        throw InputError(Text::tr("A league has from 1 to %1 hunts a pair, and not %2.")
                             .arg(grouped(mostHunts), grouped(hunts)));
    batch_ = {&gameOf(Rabbits), size, seed, hunts};
    tallies_.clear();
    // A program that was too slow on other fields may be fast enough on these. An entrant whose
    // files could not be read stays out.
    for (QList<Entrant>& side : entrants_)
        for (Entrant& entrant : side)
            if (entrant.source && !entrant.source->files.isEmpty())
                entrant.whyOut.clear();
}

void League::setEntrants(Side side, const QList<Entrant>& programs) {
    QList<Entrant> all;
    for (const QString& name : gameOf(side).info().players)
        all.emplaceBack().name = name;
    all.append(programs);
    QSet<QString> taken;
    for (Entrant& entrant : all) {
        const QString wanted = entrant.name;
        for (int number = 2; taken.contains(entrant.name); ++number)
            entrant.name = QString("%1 (%2)").arg(wanted, QString::number(number));
        taken.insert(entrant.name);
    }
    entrants_[side] = all;
    tallies_.clear();
}

void League::leaveOut(Side side, int entrant, const QString& why) {
    entrants_[side][entrant].whyOut = why;
}

bool League::isIn(Pair pair) const {
    return entrants_[Rabbits][pair[Rabbits]].isIn() && entrants_[Foxes][pair[Foxes]].isIn();
}

QList<League::Pair> League::pairs() const {
    // The grid is walked diagonal by diagonal, so that everyone soon has a place in the tables.
    const int rabbits = static_cast<int>(entrants_[Rabbits].size());
    const int foxes = static_cast<int>(entrants_[Foxes].size());
    QList<Pair> all;
    for (int round = 0; round < foxes; ++round)
        for (int rabbit = 0; rabbit < rabbits; ++rabbit)
            if (const Pair pair{rabbit, (rabbit + round) % foxes}; isIn(pair))
                all.append(pair);
    return all;
}

QList<League::Pair> League::waitingPairs() const {
    QList<Pair> waiting = pairs();
    waiting.removeIf([this](Pair pair) { return tallies_.contains(pair); });
    return waiting;
}

QList<League::Standing> League::standings(Side side) const {
    QList<Standing> table(entrants_[side].size());
    for (int index = 0; index < table.size(); ++index)
        table[index].entrant = index;
    for (const Pair pair : pairs()) {
        const Tally tally = tallyOf(pair);
        Standing& standing = table[pair[side]];
        standing.games += tally.games;
        standing.wins += tally.winsOf(side);
        standing.failures += tally.failures[side];
    }
    table.removeIf([&](const Standing& line) { return !entrants_[side][line.entrant].isIn(); });
    std::ranges::stable_sort(table, std::greater(), &Standing::rate);
    for (int place = 0; place < table.size(); ++place)
        table[place].rank = place > 0 && table[place].rate() == table[place - 1].rate()
                                ? table[place - 1].rank
                                : place + 1;
    return table;
}

League::Pair League::finalists() const {
    Pair best{};
    for (const Side side : sides) {
        const QList<Standing> table = standings(side);
        const auto program = std::ranges::find_if(table, [&](const Standing& line) {
            return entrants_[side][line.entrant].source.has_value();
        });
        best[side] = (program == table.end() ? table.first() : *program).entrant;
    }
    return best;
}

} // namespace warren
