#pragma once

#include <QFocusFrame>
#include <QPointer>
#include <QProxyStyle>

namespace warren {

/// Extends the desktop's style with a ring around the control that has keyboard focus. It also
/// removes the icons from dialog buttons, because they suit only one palette.
class Style final : public QProxyStyle {
    Q_OBJECT

public:
    /// Call before the first widget is drawn. A second call does nothing.
    static void install();

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;

private:
    explicit Style(QStyle* base);
    void moveFocusRing(QWidget* focus);

    QPointer<QFocusFrame> ring_; ///< The ring is owned by the window that last showed it.
};

} // namespace warren
