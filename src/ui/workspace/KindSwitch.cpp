#include "ui/workspace/KindSwitch.h"

#include <QPainter>

namespace warren {

KindSwitch::KindSwitch(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    for (const auto& [button, kind] :
         {std::pair{ui_.kindAssignment, Kind::Assignment}, {ui_.kindPlayer, Kind::Player}})
        connect(button, &RoundButton::clicked, this, [this, kind = kind] {
            setKind(kind_);
            if (kind != kind_)
                Q_EMIT otherChosen();
        });
    setKind(kind_);
}

void KindSwitch::setKind(Kind kind) {
    kind_ = kind;
    ui_.kindAssignment->setChecked(kind == Kind::Assignment);
    ui_.kindPlayer->setChecked(kind == Kind::Player);
}

void KindSwitch::paintEvent(QPaintEvent* /*event*/) {
    const double radius = fontMetrics().height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(128, 128, 128, 45));
    painter.drawRoundedRect(rect(), radius, radius);
}

} // namespace warren
