#pragma once

#include "ui/play/BoardScene.h"

#include <QGraphicsView>

namespace warren {

/// Shows a BoardScene fitted to the widget, with zoom by the wheel and pan by dragging.
/// It leaves keys to its parents, except that Ctrl and an arrow pans.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// Does not take ownership.
    void setBoard(BoardScene* board);
    void zoomBy(double factor);
    void zoomToFit();
    /// When zoomed in, scrolls to keep the player in view.
    void follow();

Q_SIGNALS:
    void clicked(QPointF scenePoint);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    BoardScene* board() const { return static_cast<BoardScene*>(scene()); }
    void fit();
    void scrollBy(QPoint pixels);

    double zoom_ = 1;
    QPoint dragFrom_;
    bool isDragging_ = false;
    QMetaObject::Connection sceneResized_;
};

} // namespace warren
