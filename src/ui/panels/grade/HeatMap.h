#pragma once

#include "grading/batch/Grade.h"

#include <QWidget>

namespace warren {

/// Where on the field a rabbit was caught, north at the top. The stronger a cell, the more often.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    void setGrade(const Grade& grade);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage heat_;
};

} // namespace warren
