#pragma once

#include <QSlider>

namespace warren {

/// A slider that jumps to where it is clicked, and can point out one position.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    explicit TimelineSlider(QWidget* parent = nullptr);

    /// -1 for none.
    void setMarker(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int handleLength() const;

    int marker_ = -1;
};

} // namespace warren
