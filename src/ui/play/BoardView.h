#pragma once

#include "ui/play/BoardScene.h"

#include <QGraphicsView>

namespace warren {

/// Shows a BoardScene fitted to the widget. The wheel zooms, and dragging or Ctrl+arrow pans. All
/// other keys go to the parent.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// The view does not take ownership of `board`.
    void setBoard(BoardScene* board);
    /// Fills the view with the scene's backdrop, and fits the board inside `margins`, which leave
    /// room for overlaid widgets.
    void setStage(QMargins margins);
    /// Makes a left-button drag emit dragged() instead of panning. The other buttons still pan.
    void setReportsDrags(bool reports) { reportsDrags_ = reports; }
    /// Numbers the rows and columns along the board's edges, or the view's when it is zoomed in.
    void setNumbered(bool numbered);
    bool isNumbered() const { return isNumbered_ && board() != nullptr && board()->numbering(); }
    void zoomBy(double factor);
    void zoomToFit();
    /// When zoomed in, scrolls to keep the player in view.
    void follow();

Q_SIGNALS:
    void clicked(QPointF scenePoint);
    /// Emitted when a drag enters an adjacent cell. The view is not refitted during the drag.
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
    void updateVisibleArea();
    void scrollBy(QPoint pixels);
    void dragTo(Cell cell);

    double zoom_ = 1;
    QMargins margins_{5, 5, 5, 5};
    bool isStage_ = false;
    bool isNumbered_ = false;
    bool reportsDrags_ = false;
    QPoint dragFrom_;
    Cell dragCell_;
    bool isDragging_ = false;
    QMetaObject::Connection sceneResized_;
};

} // namespace warren
