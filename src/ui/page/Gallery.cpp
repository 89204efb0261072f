#include "ui/page/Gallery.h"

#include "games/Catalog.h"
#include "ui/common/Theme.h"
#include "ui/page/BoardBar.h"
#include "ui/page/GameParts.h"
#include "ui/stage/StarRow.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace warren {
namespace {

/// Draws one board of the gallery: its picture, its name, and its stars or else a note.
/// The picture is a QImage in Qt::DecorationRole, and its backdrop a QColor in Qt::BackgroundRole.
class BoardTile final : public QStyledItemDelegate {
public:
    enum Role { ChoiceRole = Qt::UserRole, StarsRole, AssistedRole, NoteRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    /// A tile fills its list's grid cell.
    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return static_cast<const QListView*>(option.widget)->gridSize();
    }
};

void BoardTile::paint(QPainter* painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const {
    const int line = option.fontMetrics.height();
    const QRect card = option.rect.adjusted(5, 5, -5, -5);
    const QRect window = card.adjusted(5, 5, -5, -5 * line / 2 - 4);
    const QRect name(window.left(), window.bottom() + 4, window.width(), line);
    const QRect note = name.translated(0, line + 2);
    const bool isCurrent =
        option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setPen(isCurrent
                        ? QPen(theme::pick(0x2b7a43, 0x6fd08c), 3)
                        : QPen(QColor(128, 128, 128,
                                      option.state.testFlag(QStyle::State_MouseOver) ? 255 : 80)));
    painter->setBrush(option.palette.base());
    painter->drawRoundedRect(card, 10, 10);
    painter->setPen(Qt::NoPen);
    painter->setBrush(index.data(Qt::BackgroundRole).value<QColor>());
    painter->drawRoundedRect(window, 6, 6);

    const auto picture = index.data(Qt::DecorationRole).value<QImage>();
    const double ratio = painter->device()->devicePixelRatio();
    const QImage fitted = picture.scaled((window.size() - QSize(6, 6)) * ratio, Qt::KeepAspectRatio,
                                         Qt::SmoothTransformation);
    QRect place({}, fitted.size() / ratio);
    place.moveCenter(window.center());
    painter->drawImage(place, fitted);

    painter->setFont(option.font);
    painter->setPen(option.palette.text().color());
    painter->drawText(
        name, Qt::AlignCenter,
        option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, name.width()));
    painter->setPen(option.palette.placeholderText().color());
    if (const QVariant stars = index.data(StarsRole); stars.isValid())
        drawStars(*painter, note.adjusted(0, -1, 0, 2), stars.toInt(),
                  index.data(AssistedRole).toBool());
    else
        painter->drawText(note, Qt::AlignCenter, index.data(NoteRole).toString());
    painter->restore();
}

} // namespace

Gallery::Gallery(const Results& results, QWidget* parent) : QWidget(parent), results_(results) {
    ui_.setupUi(this);
    ui_.tiles->setItemDelegate(new BoardTile(this));
    ui_.tiles->viewport()->setAutoFillBackground(false);
    ui_.tiles->viewport()->setCursor(Qt::PointingHandCursor);
    connect(ui_.tiles, &QListWidget::itemClicked, this, [this](const QListWidgetItem* tile) {
        choose(tile->data(BoardTile::ChoiceRole).toString());
    });
    connect(ui_.rules, &QComboBox::activated, this, &Gallery::listTiles);
    connect(ui_.deal, &RoundButton::clicked, this, [this] { choose(ui_.anySize->text()); });
    connect(ui_.openId, &RoundButton::clicked, this,
            [this] { Q_EMIT boardChosen(ui_.gameId->text()); });
    connect(ui_.closeGallery, &RoundButton::clicked, this, &Gallery::closed);
}

const GameType& Gallery::game() const {
    return catalog::game(ui_.rules->currentData().toString());
}

void Gallery::showBoards(const Board& current) {
    current_ = current;
    ui_.rules->clear();
    for (const GameType* type : catalog::familyOf(catalog::gameOf(current)))
        ui_.rules->addItem(tr("%1 (%2)").arg(type->info().rules, type->info().rulesHint),
                           type->info().name);
    ui_.rules->setVisible(ui_.rules->count() > 1);
    ui_.gameId->setText(current.id);
    listTiles();
    ui_.tiles->setFocus();
}

void Gallery::listTiles() {
    constexpr int pictureSide = 320;
    const GameInfo& info = game().info();
    const auto view = partsOf(game()).makeView();
    const auto add = [&](const Board& board, const Board& sample, bool showsAll) {
        view->showStill(catalog::replay({sample}),
                        showsAll ? BoardScene::Sight::Everything : BoardScene::Sight::Player);
        auto* tile = new QListWidgetItem(labelOfBoard(board), ui_.tiles);
        const QString choice = board.id.section(':', 1, 1);
        tile->setData(Qt::DecorationRole, view->picture(qRound(pictureSide * devicePixelRatio())));
        tile->setData(Qt::BackgroundRole, view->backdrop());
        tile->setData(BoardTile::ChoiceRole, choice);
        if (current_.level.isEmpty() && choice == current_.id.section(':', 1, 1))
            ui_.tiles->setCurrentItem(tile);
        return tile;
    };
    ui_.tiles->clear();
    for (int number = 0; number < info.levels.size(); ++number) {
        const Board level = catalog::level(game(), number);
        const Results::Best stars = results_.stars(level);
        QListWidgetItem* tile =
            add(level, level,
                info.levelsAreLessons || (stars.value > 0 && info.undo == GameInfo::Undo::Free));
        tile->setData(BoardTile::StarsRole, stars.value);
        tile->setData(BoardTile::AssistedRole, stars.assisted);
        tile->setData(Qt::AccessibleTextRole,
                      tr("%1. %2").arg(tile->text(), describeStars(stars.value, stars.assisted)));
        tile->setToolTip(catalog::lessonOf(level));
    }
    for (const GameInfo::Preset& preset : info.presets) {
        // A picture of a huge board would be slow to make, and show nothing.
        constexpr int largestSide = 48;
        const Size size{std::min(preset.size.rows, largestSide),
                        std::min(preset.size.columns, largestSide)};
        QListWidgetItem* tile =
            add({GameId{info.name, preset.size}.text()}, {GameId{info.name, size}.text()}, true);
        tile->setData(BoardTile::NoteRole, tr("New every time"));
        tile->setData(Qt::AccessibleTextRole, tr("%1, new every time").arg(tile->text()));
    }
    ui_.anySize->setText(sizeText(info.defaultSize));
    fitTiles();
}

void Gallery::fitTiles() {
    // Finds the largest legible tiles that all fit, leaving room for a scroll bar.
    const int line = fontMetrics().height();
    const QSize room =
        ui_.tiles->size() - QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2, 2);
    const int count = std::max(1, ui_.tiles->count());
    QSize best(room.width() / std::max(1, room.width() / (10 * line)), 8 * line);
    for (int columns = 1; room.width() / columns >= 10 * line; ++columns) {
        const int width = room.width() / columns;
        const QSize tile(
            width, std::min(width + 2 * line, room.height() / ((count + columns - 1) / columns)));
        if (tile.height() > best.height())
            best = tile;
    }
    ui_.tiles->setGridSize(best);
}

void Gallery::choose(const QString& what) {
    const GameInfo& info = game().info();
    Q_EMIT boardChosen(
        info.name + ':' + what +
        (info.levels.contains(what) ? QString() : ':' + QString::number(freshSeed())));
}

void Gallery::enterId() {
    ui_.gameId->setFocus();
    ui_.gameId->selectAll();
}

void Gallery::resizeEvent(QResizeEvent* /*event*/) {
    fitTiles();
}

void Gallery::keyPressEvent(QKeyEvent* event) {
    // Every key is consumed, so that none reaches the game behind.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        Q_EMIT closed();
    else if (isEnter && ui_.tiles->hasFocus() && ui_.tiles->currentItem() != nullptr)
        choose(ui_.tiles->currentItem()->data(BoardTile::ChoiceRole).toString());
}

} // namespace warren
