#include "ui/panels/grade/HeatMap.h"

#include "games/rabbit/Hunt.h"
#include "ui/common/Theme.h"

#include <QPainter>

#include <cmath>

namespace warren {

HeatMap::HeatMap(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Where it was caught"));
}

void HeatMap::setGrade(const Grade& grade) {
    setVisible(!grade.places.empty());
    if (grade.places.empty())
        return;
    const Size field = grade.batch.deal(0)->briefing().size;
    const auto most = static_cast<double>(
        std::max<qint64>(1, *std::max_element(grade.places.begin(), grade.places.end())));
    heat_ = QImage(field.columns - 2, field.rows - 2, QImage::Format_Alpha8);
    forEachCell({heat_.height(), heat_.width()}, [&](Cell cell) {
        const auto count = static_cast<double>(
            grade.places[grade.placesSize().indexOf({heat_.height() - cell.row, cell.column + 1})]);
        heat_.scanLine(cell.row)[cell.column] = static_cast<uchar>(255 * std::sqrt(count / most));
    });
    update();
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
    if (heat_.isNull())
        return;
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignHCenter, accessibleName());
    const QRect room = rect().adjusted(2, fontMetrics().height() + 4, -2, -2);
    QRect area({}, heat_.size().scaled(room.size(), Qt::KeepAspectRatio));
    area.moveCenter(room.center());

    QImage coloured = heat_.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter tint(&coloured);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(coloured.rect(), theme::pick(0xb3200f, 0xffa057));
    tint.end();
    painter.fillRect(area, palette().base());
    painter.drawImage(area, coloured);
    painter.setPen(QPen(QColor(0x3f8c47), 2));
    painter.drawRect(area.adjusted(-1, -1, 1, 1));
}

} // namespace warren
