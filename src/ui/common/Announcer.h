#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace warren {

/// Makes a screen reader speak labels that change, wherever the focus is. The widget is an
/// invisible notification, because Qt passes no plain alerts to Linux's screen readers.
class Announcer final : public QWidget {
    Q_OBJECT

public:
    /// Speaks the label's text after a short delay, if the label is still visible. Changes during
    /// the delay are merged, so a fast game is announced only when it stops.
    static void announce(QLabel* label);

private:
    explicit Announcer(QWidget* window);
    void speak();

    QList<QPointer<QLabel>> changed_;
    QTimer delay_;
};

} // namespace warren
