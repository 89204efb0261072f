#include "ui/common/RoundButton.h"

#include "ui/common/Art.h"
#include "ui/common/Theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

namespace warren {

RoundButton::RoundButton(QWidget* parent) : QToolButton(parent) {
    setFocusPolicy(Qt::TabFocus);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void RoundButton::setLook(Look look) {
    look_ = look;
    if (look == Chooser)
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    updateGeometry();
    update();
}

QString RoundButton::caption() const {
    return toolButtonStyle() == Qt::ToolButtonIconOnly ? QString() : text().replace("&&", "&");
}

QFont RoundButton::captionFont() const {
    QFont bold = font();
    bold.setBold(look_ == Primary || isCheckable());
    return bold;
}

QSize RoundButton::sizeHint() const {
    const int line = fontMetrics().height();
    if (caption().isEmpty())
        return {2 * line + 4, 2 * line + 2};
    const int extras = (icon().isNull() ? 0 : 1) + (look_ == Chooser ? 1 : 0);
    return {QFontMetrics(captionFont()).horizontalAdvance(caption()) + line * 3 / 2 +
                extras * line * 5 / 4,
            2 * line + 2};
}

QSize RoundButton::minimumSizeHint() const {
    const QSize hint = sizeHint();
    return look_ == Chooser ? hint.boundedTo({3 * hint.height(), hint.height()}) : hint;
}

QColor RoundButton::fill() const {
    const int emphasis = isDown() ? 2 : underMouse() ? 1 : 0;
    if (look_ == Primary || isChecked())
        return theme::accent().darker(100 + 10 * emphasis);
    if (look_ == OnStage)
        return QColor(58, 66, 78).lighter(100 + 25 * emphasis);
    if (look_ == Quiet)
        return {128, 128, 128, 40 * emphasis};
    return theme::isDark() ? palette().window().color().lighter(135 + 18 * emphasis)
                           : palette().base().color().darker(100 + 5 * emphasis);
}

void RoundButton::paintEvent(QPaintEvent* /*event*/) {
    const int line = fontMetrics().height();
    const bool isWhite = look_ == Primary || look_ == OnStage || isChecked();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look_ == Quiet || look_ == Primary ? QPen(Qt::NoPen)
                                                      : QPen(QColor(128, 128, 128, 100)));
    // The style's focus ring is too dark to show against the scene.
    if (look_ == OnStage && hasFocus())
        painter.setPen(QPen(Qt::white, 5));
    painter.setBrush(fill());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), line / 2.0, line / 2.0);

    const QColor textColour = isWhite ? Qt::white : palette().buttonText().color();
    const QIcon::Mode mode = isWhite ? QIcon::Selected : QIcon::Normal;
    const int side = caption().isEmpty() ? height() * 3 / 5 : line * 9 / 8;
    const int inset = caption().isEmpty()
                          ? (width() - side) / 2
                          : std::max(0, width() - sizeHint().width()) / 2 + line * 3 / 4;
    QRect textRect = rect().adjusted(inset, 0, 2 - inset, 0);
    if (!icon().isNull()) {
        painter.setOpacity(isEnabled() ? 1 : 0.4);
        icon().paint(&painter,
                     {inset - (caption().isEmpty() ? 0 : 2), (height() - side) / 2, side, side},
                     Qt::AlignCenter, mode);
        painter.setOpacity(1);
        textRect.setLeft(inset + line * 5 / 4);
    }
    painter.setPen(QPen(textColour, line / 9.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (look_ == Chooser) {
        const double arm = line / 4.0;
        const QPointF tip(textRect.right() - 2 * arm, (height() + arm) / 2);
        painter.drawPolyline(QPolygonF({tip - QPointF(arm, arm), tip, tip + QPointF(arm, -arm)}));
        textRect.setRight(textRect.right() - line * 5 / 4);
    }
    painter.setFont(captionFont());
    painter.drawText(textRect, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(caption(), Qt::ElideRight, textRect.width()));
}

void RoundButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        event->ignore();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QToolButton::keyPressEvent(event);
}

void bindButton(RoundButton* button, QAction* action, const QString& icon) {
    if (!icon.isEmpty())
        action->setIcon(art::symbol(icon));
    action->setToolTip(QString("%1 (%2)").arg(
        action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    button->setDefaultAction(action);
}

} // namespace warren
