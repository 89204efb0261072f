#pragma once

#include "games/Catalog.h"
#include "ui/rabbit/Controller.h"
#include "ui/rabbit/View.h"

namespace warren::rabbit {

/// Puts Rabbit Hunt together for the window; see GameParts.
struct RabbitHunt {
    using ViewType = View;
    using ControllerType = Controller;
    static constexpr auto family = "rabbit";
    static constexpr auto art = "rabbit";
    static constexpr auto firstPlayer = "random";

    static Timeline poster() {
        const Board board{family, "rabbit\n.....\n.#.R.\n.....\nF...#\n....."};
        Timeline timeline = catalog::replay({board, {}, {{Direction::NORTH.index()}}});
        timeline.seek(timeline.length());
        return timeline;
    }
};

} // namespace warren::rabbit
