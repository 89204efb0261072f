#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace warren {

/// Draws three stars and fills the first `lit`, in silver if `isAssisted` and otherwise in gold. A
/// fractional part draws a star that is still growing.
void drawStars(QPainter& painter, const QRectF& rect, double lit, bool isAssisted);
QString describeStars(int stars, bool isAssisted);

/// Shows the stars that a game earned, optionally lighting them one by one.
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
