#pragma once

#include "ui/play/GameController.h"

namespace warren::demon {

/// Controls Demon Hunt, in which a person asks, beams and travels. The champion gives the hints.
class Controller final : public GameController {
public:
    Controller();

    void click(QPointF scenePoint) override;
    QString refusalOf(Action action) const override;
    void hint() override;
    void solve() override;
    QString summary() const override;
    Gauge gauge() const override;
    std::optional<Sound> soundOfMove() const override;

protected:
    QString endingTitle() const override;
    QString describeMove() const override;
    QString comparison(int score, Par par) const override;
};

} // namespace warren::demon
