#include "ui/page/TransportBar.h"

#include "games/Catalog.h"
#include "ui/common/Art.h"

#include <QAction>

namespace warren {

TransportBar::TransportBar(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    connect(ui_.speed, &QSlider::valueChanged, this, &TransportBar::showSpeed);
    showSpeed();
}

void TransportBar::setActions(const Ui::GameActions& actions) {
    bindButton(ui_.back, actions.actionStepBack, "back");
    bindButton(ui_.run, actions.actionRun, "run");
    bindButton(ui_.step, actions.actionStep, "step");
    bindButton(ui_.replay, actions.actionReplay, "replay");
    bindButton(ui_.reset, actions.actionReset, "reset");
    bindButton(ui_.wait, actions.actionWait, "wait");
    bindButton(ui_.undo, actions.actionUndo, "undo");
    bindButton(ui_.hint, actions.actionHint, "hint");
    bindButton(ui_.solve, actions.actionSolve);
    ui_.restart->setDefaultAction(actions.actionReplay);
}

void TransportBar::showSpeed() {
    const double rate = Animator::movesPerSecond(ui_.speed->value());
    const QString figure = QString::number(rate, 'f', rate < 3 ? 1 : 0);
    ui_.speedLabel->setText(tr("Speed: %1 moves a second").arg(figure));
    ui_.speed->setAccessibleName(ui_.speedLabel->text());
}

void TransportBar::refresh(const GameController& game, const TimelineMarks& marks) {
    const bool isByHand = game.timeline().record().isByHand();
    ui_.watching->setVisible(!isByHand);
    ui_.playing->setVisible(isByHand);
    ui_.parts->setStretch(ui_.parts->indexOf(ui_.pace) - 1, isByHand ? 1 : 0);
    // Undo is the first of these, so that it keeps its place when the others come and go.
    for (RoundButton* button : {ui_.undo, ui_.wait, ui_.hint, ui_.solve})
        button->setVisible(button->defaultAction()->isEnabled());
    ui_.reset->setVisible(!isByHand ||
                          (game.board().level.isEmpty() && catalog::levelNumber(game.board()) < 0));
    if (isByHand)
        return;

    const Playback& playback = game.playback();
    const QSignalBlocker quiet(ui_.timeline);
    // Changing the range during a drag would move the handle away from the pointer.
    if (!ui_.timeline->isSliderDown())
        ui_.timeline->setMaximum(std::max(playback.span(), marks.span));
    ui_.timeline->setMarks(marks);
    ui_.timeline->setValue(playback.stepShown());
    ui_.timeline->setMarker(
        game.marker() < 0 ? -1 : game.timeline().at(game.marker() + 1)->outcome().steps);
    ui_.position->setText(tr("Step %1").arg(playback.stepShown()));
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    // The widths fit the longest texts, so that the timeline beside them does not move.
    const int line = fontMetrics().height();
    ui_.position->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Step %1").arg(1000)));
    ui_.run->setMinimumWidth(6 * line);
    ui_.pace->setMaximumWidth(30 * line);
    ui_.pace->setMinimumWidth(std::clamp(width() * 3 / 10, 14 * line, 30 * line));
    ui_.reset->setToolButtonStyle(width() < 60 * line ? Qt::ToolButtonIconOnly
                                                      : Qt::ToolButtonTextBesideIcon);
}

} // namespace warren
