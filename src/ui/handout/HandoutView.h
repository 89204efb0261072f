#pragma once

#include "grading/handout/Handout.h"
#include "ui/play/BoardScene.h"

namespace warren {

/// Adapts a game's View to draw the state that a student's code reports, without using the rules.
class HandoutView {
public:
    /// A method of the student's code that the user calls with a key or a button.
    struct Call {
        QString method;
        int key;
        std::optional<int> arrow = {}; ///< The rotation of the button's arrow, in degrees.
    };

    static std::unique_ptr<HandoutView> of(const Handout& handout);

    HandoutView() = default;
    virtual ~HandoutView() = default;
    Q_DISABLE_COPY_MOVE(HandoutView)

    virtual BoardScene& scene() = 0;
    /// Returns no calls if the program reads typed input instead.
    virtual QList<Call> calls() const { return {}; }
    /// clear() and show() return a caption for the new picture.
    virtual QString clear(const std::optional<Board>& level) = 0;
    virtual QString show(const Picture& picture) = 0;
};

} // namespace warren
