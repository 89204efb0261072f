#pragma once

#include "grading/handout/Handout.h"
#include "ui/play/BoardScene.h"

namespace warren {

/// A game's View, drawing what a student's code reports in place of what the rules say.
class HandoutView {
public:
    /// A method that the user calls, by a key or its button.
    struct Call {
        QString method;
        int key;
        std::optional<int> arrow = {}; ///< The turn of the arrow on its button, in degrees.
    };

    static std::unique_ptr<HandoutView> of(const Handout& handout);

    HandoutView() = default;
    virtual ~HandoutView() = default;
    Q_DISABLE_COPY_MOVE(HandoutView)

    virtual BoardScene& scene() = 0;
    /// Empty if the program is typed to.
    virtual QList<Call> calls() const { return {}; }
    /// Each gives a caption for what is now drawn.
    virtual QString clear(const std::optional<Board>& level) = 0;
    virtual QString show(const Picture& picture) = 0;
};

} // namespace warren
