#pragma once

#include "games/Catalog.h"
#include "ui/puzzle/Controller.h"
#include "ui/puzzle/View.h"

namespace warren::puzzle {

/// Lists the user interface parts of Force Field, for GameParts.
struct ForceField {
    using ViewType = View;
    using ControllerType = Controller;
    static constexpr auto family = "puzzle";
    static constexpr auto art = "door";
    static constexpr auto firstPlayer = "";

    static Timeline poster() {
        return catalog::replay({{family, "puzzle\non: red, yellow\n.#..r\ny..#.\n...r."}});
    }
};

} // namespace warren::puzzle
