#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace warren {

/// Has a screen reader say what has changed in a window, wherever the focus is.
/// It is an unseen notification, because Qt passes no plain alerts to Linux's screen readers.
class Announcer final : public QWidget {
    Q_OBJECT

public:
    /// Says the label's text in a moment, if it is still on show, together with any others that
    /// change by then. So a fast game is told only where it stops.
    static void announce(QLabel* label);

private:
    explicit Announcer(QWidget* window);
    void speak();

    QList<QPointer<QLabel>> changed_;
    QTimer pause_;
};

} // namespace warren
