#pragma once

#include <QFocusFrame>
#include <QPointer>
#include <QProxyStyle>

namespace warren {

/// The desktop's own style, with a ring round the button or slider that has the keyboard's focus,
/// and without the icons on dialogs' buttons, which suit only one palette.
class Style final : public QProxyStyle {
    Q_OBJECT

public:
    /// Call before the first widget is drawn. A second call does nothing.
    static void install();

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;

private:
    explicit Style(QStyle* base);
    void follow(QWidget* focus);

    QPointer<QFocusFrame> ring_; ///< Belongs to whichever window it was last in.
};

} // namespace warren
