#pragma once

#include "games/Catalog.h"
#include "ui/demon/Controller.h"
#include "ui/demon/View.h"

namespace warren::demon {

/// Lists the user interface parts of Demon Hunt, for GameParts.
struct DemonHunt {
    using ViewType = View;
    using ControllerType = Controller;
    static constexpr auto family = "demon";
    static constexpr auto art = "demon";
    static constexpr auto firstPlayer = "";

    static Timeline poster() {
        Timeline timeline =
            catalog::replay(ComputerPlayer::best(catalog::game(family)).play({"demon:3x3:8"}));
        timeline.seek(timeline.length() / 2);
        return timeline;
    }
};

} // namespace warren::demon
