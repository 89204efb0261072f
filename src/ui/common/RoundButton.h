#pragma once

#include <QToolButton>

namespace warren {

/// The flat, rounded button of the game's screen. It grows with its font. A click never takes the
/// focus, and the arrow keys pass through it, so the game always gets them.
class RoundButton : public QToolButton {
    Q_OBJECT
    Q_PROPERTY(Look look MEMBER look_ WRITE setLook)

public:
    enum Look {
        Plain,
        Primary, ///< The thing to do next.
        Quiet,   ///< No outline, until it is pointed at or checked.
        Chooser, ///< Opens a list, and shortens its text if it must.
        OnStage, ///< White on the dark of the scene.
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
    /// Empty if only the icon shows.
    QString caption() const;
    QFont captionFont() const;
    QColor fill() const;

    Look look_ = Plain;
};

} // namespace warren
