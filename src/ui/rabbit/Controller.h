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

    Gauge gauge() const override;
    QList<int> sightings() const override;
    QList<Cell> lineOfSight(int move, int direction) const override;

protected:
    std::optional<Action> waitingMove() const override;
    QString endingTitle() const override;
    QString comparison(int hops, Par par) const override;
    QString describeMove() const override;

private:
    void showRescue(const Rescue& rescue);
};

} // namespace warren::rabbit
