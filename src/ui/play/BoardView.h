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
    /// Makes it a stage: it is filled with the scene's backdrop, and fits the board within
    /// `margins`, which others may draw over.
    void setStage(QMargins margins);
    /// Has a drag with the left button reported as dragged(). The other buttons still pan.
    void setPaints(bool paints) { paints_ = paints; }
    /// Numbers the rows and columns along the board's edges, or the view's when it is zoomed in.
    void setNumbered(bool numbered);
    bool isNumbered() const { return isNumbered_ && board() != nullptr && board()->numbering(); }
    void zoomBy(double factor);
    void zoomToFit();
    /// When zoomed in, scrolls to keep the player in view.
    void follow();

Q_SIGNALS:
    void clicked(QPointF scenePoint);
    /// The pointer has gone from one cell to the next beside it. The view holds still meanwhile.
    void dragged(warren::Cell from, warren::Cell to, bool isFirst);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    BoardScene* board() const { return static_cast<BoardScene*>(scene()); }
    QPointF scenePointOf(const QMouseEvent& event) const;
    void fit();
    void paintNumbers(QPainter& painter, const BoardScene::Numbering& numbering) const;
    void tellVisibleArea();
    void scrollBy(QPoint pixels);
    void paintTo(Cell cell);

    double zoom_ = 1;
    QMargins margins_{5, 5, 5, 5};
    bool isStage_ = false;
    bool isNumbered_ = false;
    bool paints_ = false;
    QPoint dragFrom_;
    Cell brush_;
    bool isDragging_ = false;
    QMetaObject::Connection sceneResized_;
};

} // namespace warren
