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
    std::optional<QStringList> ledger() const override;

private:
    void findChampionsCost();

    std::optional<int> championsCost_; ///< On this board, once it is known.
    Task yardstick_;
};

} // namespace warren::demon
