#include "ui/page/TransportBar.h"

#include "ui/common/Art.h"

#include <QAction>

namespace warren {

TransportBar::TransportBar(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    connect(ui_.timeline, &QSlider::valueChanged, this, &TransportBar::scrubbed);
}

void TransportBar::setActions(const Actions& actions) {
    const auto bind = [](QToolButton* button, QAction* action, const QString& icon,
                         const QString& tip) {
        action->setIcon(art::symbol(icon));
        action->setToolTip(
            tr("%1 (%2)").arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
        button->setDefaultAction(action);
        button->setIconSize({20, 20});
    };
    bind(ui_.back, actions.back, "back", tr("Step back one move"));
    bind(ui_.run, actions.run, "run", tr("Run or stop"));
    bind(ui_.step, actions.step, "step", tr("Show one more move"));
    bind(ui_.replay, actions.replay, "replay", tr("The same board from its start"));
    bind(ui_.reset, actions.reset, "reset", tr("A new board; or this level afresh"));
}

void TransportBar::setPosition(int cursor, int length, int marker) {
    const QSignalBlocker quiet(ui_.timeline);
    ui_.timeline->setRange(0, length);
    ui_.timeline->setValue(cursor);
    ui_.timeline->setMarker(marker);
    ui_.timeline->setEnabled(length > 0);
    ui_.position->setText(tr("Move %1 of %2").arg(cursor).arg(length));
}

} // namespace warren
