#pragma once

#include "ui/workspace/debug/StepRows.h"

#include <QListWidget>

namespace warren {

/// Lists values, calls, and looks, which are the calls that looked in a direction.
class StepList : public QListWidget {
    Q_OBJECT

public:
    explicit StepList(QWidget* parent = nullptr);

    /// Keeps the scroll position, so that a value can be watched from step to step.
    void setRows(const QList<StepRow>& rows);
    const QList<StepRow>& rows() const { return rows_; }
    /// Returns the direction of the look under the mouse or with the keyboard focus, or -1.
    int pointedLook() const;

Q_SIGNALS:
    /// Emitted when pointedLook() may have changed.
    void pointed();
    /// The user has folded or unfolded a value, or chosen a call.
    void rowToggled(const warren::StepRow& row);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<StepRow> rows_;
    std::optional<QPoint> pointer_;
};

} // namespace warren
