#include "ui/play/BoardView.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QtMath>

namespace warren {

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent) {
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setViewportUpdateMode(BoundingRectViewportUpdate);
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

void BoardView::setStage(QMargins margins) {
    isStage_ = true;
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    if (std::exchange(margins_, margins) != margins)
        fit();
}

void BoardView::setNumbered(bool numbered) {
    if (std::exchange(isNumbered_, numbered) != numbered)
        fit();
}

void BoardView::fit() {
    constexpr double largestScale = 6;
    if (scene() == nullptr || scene()->sceneRect().isEmpty() || (reportsDrags_ && isDragging_))
        return;
    const QRectF area = scene()->sceneRect();
    const int line = isNumbered() ? fontMetrics().height() : 0;
    const QMargins margins = margins_ + QMargins(line, 0, 0, line / 2);
    const QRect room = viewport()->rect() - margins;
    const double fitted =
        std::max(1e-4, std::min(room.width() / area.width(), room.height() / area.height()));
    zoom_ = std::clamp(zoom_, 1.0, std::max(1.0, largestScale / fitted));
    const double scale = fitted * zoom_;
    // The margins lose a pixel, so that rounding never leaves anything to scroll.
    setSceneRect(area + QMarginsF(margins - 1) / scale);
    setTransform(QTransform::fromScale(scale, scale));
    viewport()->update();
    updateVisibleArea();
}

void BoardView::updateVisibleArea() {
    if (board() != nullptr)
        board()->setVisibleArea(viewportTransform().inverted().mapRect(QRectF(viewport()->rect())),
                                margins_.top() / transform().m22());
}

void BoardView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    updateVisibleArea();
    viewport()->update();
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
    if (event->type() == QEvent::PaletteChange && board() != nullptr) {
        board()->redraw();
        viewport()->update();
    }
    QGraphicsView::changeEvent(event);
}

void BoardView::drawBackground(QPainter* painter, const QRectF& /*rect*/) {
    if (!isStage_)
        return;
    board()->setOnStage(true);
    painter->save();
    painter->resetTransform();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(viewport()->rect(), board()->backdrop());
    painter->restore();
}

void BoardView::paintNumbers(QPainter& painter, const BoardScene::Numbering& numbering) const {
    const QTransform toView = viewportTransform();
    const QRectF first = toView.mapRect(BoardScene::rectOf(numbering.corner));
    const QRectF whole = toView.mapRect(scene()->sceneRect());
    const double side = first.width();
    QFont small = font();
    small.setPixelSize(std::clamp(qRound(side * 0.7), 10, std::max(10, fontInfo().pixelSize())));
    painter.setFont(small);
    const QFontMetricsF metrics(small);
    const int most = std::max(numbering.size.rows, numbering.size.columns);
    const QSizeF plate(metrics.horizontalAdvance(QString::number(most)) + 2, metrics.height());
    const auto write = [&](int number, QPointF centre, double room) {
        const int every = static_cast<int>(roundedUp(std::max(1.0, room / side)));
        const QRectF place(centre - QPointF(plate.width(), plate.height()) / 2, plate);
        if (number % every != 0 || !place.intersects(viewport()->rect()))
            return;
        if (zoom_ > 1)
            painter.fillRect(place, board()->backdrop());
        painter.drawText(place, Qt::AlignCenter, QString::number(number));
    };
    painter.setPen(QColor(0xd9e4dc));
    const double x = std::max(whole.left() - 2, plate.width()) - plate.width() / 2;
    const double y =
        std::min(whole.bottom() + plate.height(), 1.0 * viewport()->height()) - plate.height() / 2;
    for (int row = 0; row < numbering.size.rows; ++row)
        write(numbering.first.row + row * numbering.rowStep, {x, first.center().y() + row * side},
              small.pixelSize() + 1);
    for (int column = 0; column < numbering.size.columns; ++column)
        write(numbering.first.column + column, {first.center().x() + column * side, y},
              plate.width() + 3);
}

void BoardView::paintEvent(QPaintEvent* event) {
    QGraphicsView::paintEvent(event);
    QPainter painter(viewport());
    if (const auto numbering = isNumbered() ? board()->numbering() : std::nullopt)
        paintNumbers(painter, *numbering);
    if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    painter.setPen(QPen(palette().highlight().color().lighter(130), 4));
    painter.drawRect(viewport()->rect());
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
    dragCell_ = BoardScene::cellAt(scenePointOf(*event));
    isDragging_ = false;
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

QPointF BoardView::scenePointOf(const QMouseEvent& event) const {
    // mapToScene() takes whole pixels, which are too coarse when cells are tiny.
    return viewportTransform().inverted().map(event.position());
}

void BoardView::dragTo(Cell cell) {
    // A fast drag skips cells, so every cell on the way is reported.
    while (dragCell_ != cell) {
        const Cell gap = cell - dragCell_;
        const Cell step = std::abs(gap.row) > std::abs(gap.column)
                              ? Cell{gap.row < 0 ? -1 : 1, 0}
                              : Cell{0, gap.column < 0 ? -1 : 1};
        dragCell_ = dragCell_ + step;
        const bool isFirst = !std::exchange(isDragging_, true);
        Q_EMIT dragged(dragCell_ - step, dragCell_, isFirst);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (reportsDrags_ && event->buttons() == Qt::LeftButton) {
        if (viewport()->rect().contains(event->pos()))
            dragTo(BoardScene::cellAt(scenePointOf(*event)));
        return;
    }
    if (event->buttons() == Qt::NoButton || zoom_ == 1)
        return;
    isDragging_ = isDragging_ ||
                  (event->pos() - dragFrom_).manhattanLength() > QApplication::startDragDistance();
    if (isDragging_)
        scrollBy(std::exchange(dragFrom_, event->pos()) - event->pos());
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(isDragging_, false))
        fit();
    else if (event->button() == Qt::LeftButton)
        Q_EMIT clicked(scenePointOf(*event));
}

} // namespace warren
