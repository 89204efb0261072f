#include "ui/common/Style.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleOption>

namespace warren {

void Style::install() {
    if (qobject_cast<Style*>(QApplication::style()) != nullptr)
        return;
    // Before 6.6, Qt leaks the key of each pixmap evicted from the cache, and styles make new keys
    // for every size and palette. A disabled cache leaks nothing.
    if (QLibraryInfo::version() < QVersionNumber(6, 6))
        QPixmapCache::setCacheLimit(0);
    QApplication::setStyle(new Style(QApplication::style()));
}

Style::Style(QStyle* base) : QProxyStyle(base) {
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget* /*before*/, QWidget* now) { moveFocusRing(now); });
}

void Style::moveFocusRing(QWidget* focus) {
    const bool needsRing = focus != nullptr &&
                           focus->window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
                           (focus->inherits("QAbstractButton") || focus->inherits("QSlider") ||
                            focus->inherits("QComboBox"));
    if (needsRing && ring_ == nullptr)
        ring_ = new QFocusFrame(focus->window());
    if (ring_ != nullptr)
        ring_->setWidget(needsRing ? focus : nullptr);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* answer) const {
    if (hint == SH_FocusFrame_AboveWidget)
        return 1;
    if (hint == SH_FocusFrame_Mask || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    if (element != PE_IndicatorItemViewItemCheck || item == nullptr)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    // In the dark theme, an empty box in a list needs the lighter fill that a QCheckBox has.
    QStyleOptionViewItem box = *item;
    box.palette.setBrush(QPalette::Base, QApplication::palette("QCheckBox").base());
    QProxyStyle::drawPrimitive(element, &box, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    if (element != CE_FocusFrame || widget != ring_) {
        QProxyStyle::drawControl(element, option, painter, widget);
        return;
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(option->palette.highlight(), 2));
    painter->drawRoundedRect(option->rect.adjusted(1, 1, -1, -1), 4, 4);
    painter->restore();
}

} // namespace warren
