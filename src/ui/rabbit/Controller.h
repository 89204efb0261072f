#pragma once

#include "games/rabbit/Rescue.h"
#include "ui/play/GameController.h"

namespace warren::rabbit {

/// Lets a person be the rabbit, and asks whether a lost hunt could have been saved.
class Controller final : public GameController {
public:
    Controller();

    void click(QPointF scenePoint) override;
    bool canSolve() const override;
    void solve() override;

protected:
    QString describeMove() const override;

private:
    void showRescue(const Rescue& rescue);
};

} // namespace warren::rabbit
