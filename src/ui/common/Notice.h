#pragma once

#include "ui_Notice.h"

#include <functional>

namespace warren {

/// A banner that shows messages without blocking the window. Esc dismisses it.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent = nullptr);

    void tell(const QString& message);
    /// Appends a message below the last few, which the user may not have read yet.
    void add(const QString& message);
    /// Shows a message with a button that calls `accept`.
    void offer(const QString& message, const QString& label, std::function<void()> accept);
    /// Runs `action`, which starts code that came in the file `source`. If nothing can confine that
    /// code, offers to run it unconfined instead.
    void runWithGoAhead(const QString& source, const std::function<void()>& action);
    /// Runs `action` and returns true. If it throws InputError, shows the error and returns false.
    bool attempt(const std::function<void()>& action);
    /// Hides the current message, unless it has an offer button, and then calls attempt().
    void runUserAction(const std::function<void()>& action);
    /// Returns the message, or an empty string if the banner is hidden.
    QString text() const;

    /// Returns the banner of the window that contains `widget`.
    static Notice& of(const QWidget* widget);

private:
    void showLines(const QStringList& lines);

    Ui::Notice ui_{};
    std::function<void()> accept_;
};

} // namespace warren
