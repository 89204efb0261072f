#pragma once

#include "grading/batch/Grade.h"

#include <QWidget>

namespace warren {

/// A grade's map. The stronger a cell, the more often.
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
