#include "ui/panels/grade/HeatMap.h"

#include "ui/common/Theme.h"

#include <QPainter>

#include <cmath>

namespace warren {

void HeatMap::setGrade(const Grade& grade) {
    const std::vector<qint64>& counts = grade.map.values();
    setVisible(!counts.empty());
    if (counts.empty())
        return;
    setAccessibleName(grade.scoring().terms().mapTitle);
    const auto most = static_cast<double>(std::max<qint64>(1, std::ranges::max(counts)));
    heat_ = QImage(grade.map.size().columns, grade.map.size().rows, QImage::Format_Alpha8);
    forEachCell(grade.map.size(), [&](Cell cell) {
        const auto count = static_cast<double>(grade.map[cell]);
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
