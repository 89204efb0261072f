#pragma once

#include <QToolButton>

namespace warren {

/// A flat, rounded button that grows with its font. It takes no focus from a click and ignores the
/// arrow keys, so that the game always receives them.
class RoundButton : public QToolButton {
    Q_OBJECT
    Q_PROPERTY(Look look MEMBER look_ WRITE setLook)

public:
    enum Look {
        Plain,
        Primary, ///< Marks the suggested next action.
        Quiet,   ///< Has no outline, and no fill unless hovered or checked.
        Chooser, ///< Shows a drop-down arrow, and elides its text to fit.
        OnStage, ///< Is white on dark, for use over the scene.
    };
    Q_ENUM(Look)

    explicit RoundButton(QWidget* parent = nullptr);

    void setLook(Look look);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString caption() const;
    QFont captionFont() const;
    QColor fill() const;

    Look look_ = Plain;
};

/// Makes `action` the button's default action, sets its icon, and adds its shortcut to its tooltip.
void bindButton(RoundButton* button, QAction* action, const QString& icon = {});

} // namespace warren
