#pragma once

#include "ui/play/GameController.h"

namespace warren::demon {

/// Lets a person ask, beam and travel, with hints from the champion.
class Controller final : public GameController {
public:
    Controller();

    void click(QPointF scenePoint) override;
    void hint() override;
    void solve() override;
    QString summary() const override;
    Gauge gauge() const override;

protected:
    QString endingTitle() const override;
    QString comparison(int score, Par par) const override;
};

} // namespace warren::demon
