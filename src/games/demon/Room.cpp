#include "games/demon/Room.h"

#include "core/Text.h"

#include <QStringList>

namespace warren::demon {

QString wordFor(Side side) {
    return std::array{"north", "south", "east", "west"}[side];
}

QString nameOf(Side side) {
    return QStringList{Text::tr("north"), Text::tr("south"), Text::tr("east"),
                       Text::tr("west")}[side];
}

std::optional<Side> sideNamed(const QString& word) {
    for (const Side side : allSides)
        if (!word.isEmpty() && wordFor(side).startsWith(word, Qt::CaseInsensitive))
            return side;
    return std::nullopt;
}

const Room* Room::getDoor(const QString& side) const {
    const auto named = sideNamed(side);
    return named ? getDoor(*named) : nullptr;
}

} // namespace warren::demon
