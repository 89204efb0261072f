#include "ui/page/PlayPanel.h"

#include <QAction>

namespace warren {

PlayPanel::PlayPanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.heading->setWordWrap(true);
    ui_.padGrid->setAlignment(Qt::AlignHCenter);
}

void PlayPanel::setActions(const Actions& actions) {
    ui_.undo->setDefaultAction(actions.undo);
    ui_.hint->setDefaultAction(actions.hint);
    ui_.solve->setDefaultAction(actions.solve);
    ui_.nextLevel->setDefaultAction(actions.nextLevel);
    connect(ui_.reveal, &QCheckBox::clicked, actions.reveal, &QAction::trigger);
}

void PlayPanel::setController(GameController& controller) {
    const GameController::Traits& traits = controller.traits();
    qDeleteAll(ui_.pad->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    QWidget* previous = ui_.undo;
    for (const GameController::Command& command : traits.commands) {
        auto* button = new QToolButton(ui_.pad);
        button->setIcon(command.icon);
        button->setIconSize({20, 20});
        button->setFixedSize(44, 32);
        button->setAccessibleName(command.label);
        button->setToolTip(tr("%1 (%2)").arg(
            command.label, QKeySequence(command.keys[0]).toString(QKeySequence::NativeText)));
        connect(button, &QToolButton::clicked, &controller,
                [&controller, action = command.action] { controller.act(action); });
        ui_.padGrid->addWidget(button, command.place.row, command.place.column);
        setTabOrder(std::exchange(previous, button), button);
    }
    // Tab order can only put one control after another, so the pad went in after Undo.
    setTabOrder(previous, ui_.undo);
    for (const auto& [caption, place] : traits.padCaptions)
        ui_.padGrid->addWidget(new QLabel(caption, ui_.pad), place.row, place.column,
                               Qt::AlignCenter);
    ui_.howToPlay->setText(traits.howToPlay);
    ui_.reveal->setText(traits.revealLabel);
}

void PlayPanel::refresh(const GameController& controller) {
    const bool isByHand = controller.timeline().record().isByHand();
    const bool isPlaying = isByHand && !controller.timeline().now().isOver();
    ui_.heading->setText(controller.title());
    ui_.pad->setVisible(isByHand);
    for (QToolButton* button : {ui_.undo, ui_.hint, ui_.solve, ui_.nextLevel})
        button->setVisible(
            button->defaultAction()->isVisible() &&
            (button->defaultAction()->isEnabled() || (isPlaying && button != ui_.nextLevel)));
    ui_.reveal->setChecked(controller.isRevealed());
    const auto ledger = controller.ledger();
    ui_.ledgerCaption->setVisible(ledger.has_value());
    ui_.ledger->setVisible(ledger.has_value());
    if (ledger && *ledger != ledger_) {
        ledger_ = *ledger;
        ui_.ledger->clear();
        ui_.ledger->addItems(ledger_);
    }
}

} // namespace warren
