#pragma once

#include "grading/batch/Grade.h"

#include <QWidget>

namespace warren {

/// Draws Grade::map, a count for each board cell. A higher count has a stronger colour.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setGrade(const Grade& grade);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage heat_;
};

} // namespace warren
