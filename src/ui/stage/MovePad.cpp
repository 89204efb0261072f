#include "ui/stage/MovePad.h"

#include "ui/common/RoundButton.h"
#include "ui/common/Theme.h"
#include "ui/stage/OverlayPanel.h"

namespace warren {

void MovePad::setController(GameController& controller, QWidget* before) {
    for (const auto& [part, place] : std::exchange(parts_, {}))
        delete part;
    for (const GameController::Command& command : controller.traits().commands) {
        auto* button = new RoundButton(this);
        button->setLook(RoundButton::OnStage);
        button->setIcon(command.icon);
        button->setText(command.icon.isNull() ? QKeySequence(command.keys[0]).toString()
                                              : QString());
        button->setAccessibleName(command.label);
        button->setToolTip(tr("%1 (%2)").arg(
            command.label, QKeySequence(command.keys[0]).toString(QKeySequence::NativeText)));
        connect(button, &RoundButton::clicked, &controller,
                [&controller, action = command.action] { controller.act(action); });
        setTabOrder(std::exchange(before, button), button);
        parts_.append({button, command.place});
    }
    for (const auto& [caption, place] : controller.traits().padCaptions) {
        auto* label = new QLabel(caption, this);
        label->setAlignment(Qt::AlignCenter);
        setTextColour(*label, Qt::white);
        parts_.append({label, place});
    }
    size_ = {1, 1};
    for (const auto& [part, place] : parts_) {
        size_ = {std::max(size_.rows, place.row + 1), std::max(size_.columns, place.column + 1)};
        part->show();
    }
}

void MovePad::arrange(int side, int maxWidth) {
    side = std::min(side, maxWidth / std::max(1, size_.columns));
    resize(side * size_.columns, side * size_.rows);
    setFont(theme::font(side / 44.0));
    for (const auto& [part, place] : parts_)
        part->setGeometry(place.column * side + 1, place.row * side + 1, side - 2, side - 2);
}

} // namespace warren
