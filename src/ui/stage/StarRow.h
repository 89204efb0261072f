#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace warren {

/// Three stars across `rect`, with the first `lit` of them filled: in silver if `isAssisted`, and
/// otherwise in gold. A fraction is a star that is still growing.
void drawStars(QPainter& painter, const QRectF& rect, double lit, bool isAssisted);
/// The same in words.
QString describeStars(int stars, bool isAssisted);

/// A game's stars, which can light up one by one.
class StarRow : public QWidget {
    Q_OBJECT

public:
    explicit StarRow(QWidget* parent = nullptr);

    void setStars(int stars, bool isAssisted, bool animates);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int stars_ = 0;
    bool isAssisted_ = false;
    QVariantAnimation lighting_;
};

} // namespace warren
