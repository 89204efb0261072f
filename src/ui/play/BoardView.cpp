#include "ui/play/BoardView.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QtMath>

namespace warren {

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent) {
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void BoardView::setBoard(BoardScene* board) {
    disconnect(sceneResized_);
    setScene(board);
    sceneResized_ = connect(board, &QGraphicsScene::sceneRectChanged, this, &BoardView::fit);
    zoomToFit();
}

void BoardView::fit() {
    constexpr int margin = 10;
    constexpr double largestScale = 6;
    if (scene() == nullptr || scene()->sceneRect().isEmpty())
        return;
    const QRectF area = scene()->sceneRect();
    const double fitted = std::max(1e-4, std::min((viewport()->width() - margin) / area.width(),
                                                  (viewport()->height() - margin) / area.height()));
    zoom_ = std::clamp(zoom_, 1.0, std::max(1.0, largestScale / fitted));
    setTransform(QTransform::fromScale(fitted * zoom_, fitted * zoom_));
}

void BoardView::zoomBy(double factor) {
    zoom_ *= factor;
    fit();
    if (board() != nullptr)
        centerOn(board()->focusPoint());
}

void BoardView::zoomToFit() {
    zoom_ = 1;
    fit();
}

void BoardView::follow() {
    if (zoom_ > 1 && !isDragging_)
        ensureVisible(QRectF(board()->focusPoint(), QSizeF(1, 1)), width() / 4, height() / 4);
}

void BoardView::scrollBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void BoardView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && board() != nullptr)
        board()->redraw();
    QGraphicsView::changeEvent(event);
}

void BoardView::paintEvent(QPaintEvent* event) {
    QGraphicsView::paintEvent(event);
    if (!hasFocus() || scene() == nullptr)
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 2));
    // A zoomed board is cut off square by the view's edge.
    const int radius = zoom_ > 1 ? 0 : 8;
    painter.drawRoundedRect(mapFromScene(sceneRect()).boundingRect().adjusted(-3, -3, 2, 2) &
                                viewport()->rect().adjusted(1, 1, -1, -1),
                            radius, radius);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const QPoint pointer = event->position().toPoint();
    const QPointF under = mapToScene(pointer);
    zoom_ *= qPow(1.002, event->angleDelta().y());
    fit();
    scrollBy(mapFromScene(under) - pointer);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int arrow = event->key() - Qt::Key_Left;
    if (event->modifiers().testFlag(Qt::ControlModifier) && arrow >= 0 && arrow < 4)
        scrollBy(std::array{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)}[arrow] * 60);
    else
        event->ignore();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    dragFrom_ = event->pos();
    isDragging_ = false;
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton || zoom_ == 1)
        return;
    isDragging_ = isDragging_ ||
                  (event->pos() - dragFrom_).manhattanLength() > QApplication::startDragDistance();
    if (isDragging_)
        scrollBy(std::exchange(dragFrom_, event->pos()) - event->pos());
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    // Whole pixels would be too coarse where a cell is only a few of them.
    if (!std::exchange(isDragging_, false) && event->button() == Qt::LeftButton)
        Q_EMIT clicked(viewportTransform().inverted().map(event->position()));
}

} // namespace warren
