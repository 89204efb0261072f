#pragma once

#include "ui_Notice.h"

#include <functional>

namespace warren {

/// A banner for a message that needs no answer, so that nothing has to stop for it.
/// Esc dismisses it.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent = nullptr);

    void tell(const QString& message);
    /// As tell(), but under the last few messages, which may not have been read yet.
    void add(const QString& message);
    /// With a button that calls `accept`.
    void offer(const QString& message, const QString& label, std::function<void()> accept);
    /// Runs `action`, and tells of the InputError that it throws, if it does. True if it did not.
    bool attempt(const std::function<void()>& action);
    /// As attempt(), for something that the user has asked for, which outdates a plain message.
    void carryOut(const std::function<void()>& action);
    /// What it shows; empty if it is hidden.
    QString text() const;

    /// The banner of the window that `widget` is in.
    static Notice& of(const QWidget* widget);

private:
    void showLines(const QStringList& lines);

    Ui::Notice ui_{};
    std::function<void()> accept_;
};

} // namespace warren
