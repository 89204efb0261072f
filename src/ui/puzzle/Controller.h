#pragma once

#include "ui/play/GameController.h"

namespace warren::puzzle {

/// Controls Force Field, with hints and a walkthrough from the solver.
class Controller final : public GameController {
public:
    Controller();

    void click(QPointF scenePoint) override;
    void hint() override;
    void solve() override;
    void setSwapped(bool swapped) override;
    QString summary() const override;
    Gauge gauge() const override;
    std::optional<Sound> soundOfMove() const override;

protected:
    QString endingTitle() const override;
};

} // namespace warren::puzzle
