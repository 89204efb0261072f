#pragma once

#include "games/rabbit/EscapeSearch.h"
#include "games/rabbit/Hunt.h"
#include "ui/play/GameController.h"

namespace warren::rabbit {

/// Controls Rabbit Hunt, in which a person plays either animal or two people play both. After a
/// rabbit is caught, solve() searches for an escape.
class Controller : public GameController {
public:
    explicit Controller(Side side = Side::Rabbit);

    bool press(QKeyCombination key) override;
    void click(QPointF scenePoint) override;
    bool canSolve() const override;
    void solve() override;

    Gauge gauge() const override;
    std::optional<Sound> soundOfMove() const override;
    QList<int> sightings() const override;
    QList<Cell> lineOfSight(int move, int direction) const override;

protected:
    std::optional<Action> waitingMove() const override;
    QString endingTitle() const override;
    QString comparison(int effort, Par par) const override;
    QString describeMove() const override;

private:
    void showEscape(const EscapeResult& escape);
    Model actingModel() const;
    QString otherName() const { return game().info().seats[opponentSeat]; }
    QString stateOf(const Model& model) const;

    Side side_;
};

} // namespace warren::rabbit
