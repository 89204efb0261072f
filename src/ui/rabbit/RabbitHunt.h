#pragma once

#include "games/Catalog.h"
#include "ui/rabbit/Controller.h"
#include "ui/rabbit/View.h"

namespace warren::rabbit {

/// Lists the user interface parts of Rabbit Hunt, for GameParts.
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

/// Lists the user interface parts of the hunt played as the fox, for GameParts.
struct FoxHunt {
    using ViewType = View;
    struct ControllerType : Controller {
        ControllerType() : Controller(Side::Fox) {}
    };
    static constexpr auto family = "fox";
    static constexpr auto art = "fox";
    static constexpr auto firstPlayer = "given";

    static Timeline poster() {
        const Board board{family, "fox\n....R\n.#...\n.....\n.F..#\n....."};
        Timeline timeline =
            catalog::replay({.board = board,
                             .moves = {{stayAction}, {Direction::NORTHEAST.index()}},
                             .opponent = PlayerId::builtIn("still")});
        timeline.seek(timeline.length());
        return timeline;
    }
};

} // namespace warren::rabbit
