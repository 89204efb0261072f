#include "ui/league/Nicknames.h"

#include "core/Text.h"

#include <numeric>

namespace warren {

League withNicknames(League league) {
    // The list lengths are coprime, so every combination is used before any is repeated.
    const QStringList traits =
        Text::tr("Swift,Bold,Quiet,Lucky,Nimble,Clever,Dusky,Merry,Wily,Brisk,Keen,Shy,Daring,"
                 "Sleek,Plucky,Wild,Sly")
            .split(',');
    const std::array names{
        Text::tr("Clover,Thistle,Sorrel,Burdock,Parsley,Willow,Barley,Nettle,Teasel,Yarrow,Poppy,"
                 "Fennel")
            .split(','),
        Text::tr("Ember,Russet,Copper,Flint,Saffron,Cinder,Amber,Ginger,Sienna,Spark,Rowan,Blaze")
            .split(',')};
    for (const League::Side side : League::sides) {
        const QList<League::Entrant> entrants = league.entrants(side);
        QList<int> order(entrants.size());
        std::iota(order.begin(), order.end(), 0);
        order.removeIf([&](int index) { return !entrants[index].source; });
        std::ranges::sort(order, {}, [&](int index) {
            return qHashMulti(QHashSeed::globalSeed(), entrants[index].name, int{side});
        });
        const qsizetype pairings = traits.size() * names[side].size();
        for (qsizetype place = 0; place < order.size(); ++place) {
            QString name =
                QString("%1 %2").arg(traits[(place + qsizetype{side} * 5) % traits.size()],
                                     names[side][place % names[side].size()]);
            if (place >= pairings)
                name += ' ' + QString::number(place / pairings + 1);
            league.rename(side, order[place], name);
            if (!entrants[order[place]].isIn())
                league.leaveOut(side, order[place], Text::tr("It could not play."));
        }
    }
    return league;
}

} // namespace warren
