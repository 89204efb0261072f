#pragma once

#include "ui/panels/debug/StepRows.h"

#include <QListWidget>

namespace warren {

/// Lists a decision's values and looks, and tells which look is pointed at or has the cursor.
class StepList : public QListWidget {
    Q_OBJECT

public:
    explicit StepList(QWidget* parent = nullptr);

    /// It stays scrolled as it was, so that a value can be watched from step to step.
    void setRows(const QList<StepRow>& rows);
    const QList<StepRow>& rows() const { return rows_; }
    /// Its direction, or -1.
    int pointedLook() const;

Q_SIGNALS:
    /// pointedLook() may have changed.
    void pointed();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QList<StepRow> rows_;
    std::optional<QPoint> pointer_;
};

} // namespace warren
