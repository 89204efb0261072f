#include "ui/common/PlayerChoice.h"

#include "core/Text.h"

namespace warren {

PlayerChoice PlayerChoice::named(const QString& name) {
    return {name, [name](const GameType& game, const Cancel& cancel) {
                const bool confined =
                    !game.info().players.contains(name) && platform::Sandbox::whyNone().isEmpty();
                return Contestant::named(game, name, confined, cancel);
            }};
}

QString labelOfPlayer(const QString& name) {
    return name.isEmpty() ? Text::tr("You") : excerpt(name.section('/', -1), 60);
}

} // namespace warren
