#pragma once

#include "ui/play/GameController.h"
#include "ui_Final.h"

#include <QAction>

namespace warren {

/// A league's final: plays the best pair's hunts in turn for an audience, and keeps the score.
class Final : public QDialog {
    Q_OBJECT

public:
    /// There must be at least one hunt. `names` are the rabbit's and the fox's.
    Final(std::vector<Record> hunts, const std::array<QString, 2>& names, QWidget* parent);
    ~Final() override;
    Q_DISABLE_COPY_MOVE(Final)

    GameController& controller() const { return *controller_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void bind(const QList<QKeySequence>& keys, const std::function<void()>& action);
    void play(int hunt);
    void advance();
    void changeSpeed(int by);
    void refresh();
    bool isLast() const { return current_ + 1 == std::ssize(hunts_); }

    Ui::Final ui_{};
    std::vector<Record> hunts_;
    std::vector<bool> escapes_;
    std::unique_ptr<GameController> controller_;
    QAction next_;
    int current_ = 0;
    int speed_ = Animator::defaultSpeed + 20;
};

} // namespace warren
