#include "ui/common/PlayerChoice.h"

#include "core/Text.h"

namespace warren {

PlayerChoice PlayerChoice::of(const PlayerId& id) {
    return {id, [id](const GameType& game, const Cancel& cancel, Tracing first) {
                const bool confined = id.isProgram() && platform::Sandbox::best() != nullptr;
                return Contestant::named(game, id.name(), confined, cancel, first);
            }};
}

PlayerChoice PlayerChoice::keeping(const std::optional<Record>& listed) const {
    if (!listed)
        return *this;
    return {id, [make = make, record = *listed](const GameType& game, const Cancel& cancel,
                                                Tracing first) {
                return make(game, cancel, first).keeping(record);
            }};
}

QString labelOfPlayer(const QString& name) {
    return name.isEmpty() ? Text::tr("You") : excerpt(name.section('/', -1), 60);
}

} // namespace warren
