#include "ui/panels/grade/LossGallery.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "ui/panels/grade/Thumbnail.h"

#include <QKeyEvent>

namespace warren {
namespace {

constexpr int gameIndexRole = Qt::UserRole;
constexpr int isDrawnRole = Qt::UserRole + 1;

} // namespace

LossGallery::LossGallery(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    const int line = fontMetrics().height();
    ui_.causes->setFixedWidth(14 * line);
    ui_.thumbnails->setIconSize({5 * line, 5 * line});
    ui_.thumbnails->setGridSize({5 * line + 6, 6 * line + 10});
    ui_.thumbnails->installEventFilter(this);
    ui_.thumbnails->viewport()->installEventFilter(this);
    connect(ui_.causes, &QListWidget::currentRowChanged, this, [this] {
        isCausePicked_ = true;
        listGames();
    });
    connect(ui_.thumbnails, &QListWidget::itemClicked, this, &LossGallery::choose);
}

void LossGallery::reset(MakeView makeView) {
    task_.cancel();
    if (std::exchange(makeView_, makeView) != makeView)
        view_.reset();
    groups_.clear();
    ui_.causes->clear();
    ui_.thumbnails->clear();
    isCausePicked_ = false;
    listedCause_ = -1;
}

void LossGallery::setGrading(const ComparedGrade& grading) {
    grading_ = grading;
    groups_ = lossGroupsOf(grading);
    const QSignalBlocker quiet(ui_.causes);
    int commonest = -1;
    for (int row = 0; row < groups_.size(); ++row) {
        const LossGroup& group = groups_[row];
        if (row == ui_.causes->count())
            ui_.causes->addItem(QString());
        ui_.causes->item(row)->setText(tr("%1: %2").arg(group.name, grouped(group.count)));
        ui_.causes->item(row)->setToolTip(Qt::convertFromPlainText(group.heading()));
        ui_.causes->item(row)->setHidden(group.count == 0);
        const bool isCause = row < std::ssize(grading.grade.causes);
        if (group.count > groups_.value(commonest).count && (isCause || commonest < 0))
            commonest = row;
    }
    if (!isCausePicked_)
        ui_.causes->setCurrentRow(commonest);
    listGames();
}

void LossGallery::listGames() {
    if (std::exchange(listedCause_, ui_.causes->currentRow()) != listedCause_) {
        task_.cancel();
        ui_.thumbnails->clear();
    }
    QPixmap blank(ui_.thumbnails->iconSize());
    blank.fill(QColor(128, 128, 128, 40));
    // Thumbnails are only appended, so an update from a running grade never loses a click.
    for (const LossGroup::Game& game :
         groups_.value(listedCause_).games.mid(ui_.thumbnails->count())) {
        auto* item = new QListWidgetItem(blank, game.caption, ui_.thumbnails);
        item->setData(gameIndexRole, game.index);
        item->setToolTip(Qt::convertFromPlainText(
            (game.failure + '\n' + grading_.grade.batch.idOf(game.index)).trimmed()));
    }
}

std::optional<Record> LossGallery::keptGame(qint64 index) const {
    return grading_.listedGame(grading_.grade.batch.idOf(index));
}

void LossGallery::choose(const QListWidgetItem* thumbnail) {
    if (thumbnail == nullptr)
        return;
    isCausePicked_ = true;
    const qint64 index = thumbnail->data(gameIndexRole).toLongLong();
    Q_EMIT gameChosen(grading_.grade.batch.boardOf(index), keptGame(index));
}

bool LossGallery::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint)
        drawNext();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    choose(ui_.thumbnails->currentItem());
    return true;
}

void LossGallery::drawNext() {
    for (int row = 0; row < ui_.thumbnails->count() && !task_.isRunning(); ++row) {
        QListWidgetItem* item = ui_.thumbnails->item(row);
        if (item->data(isDrawnRole).toBool() ||
            !ui_.thumbnails->visualItemRect(item).intersects(ui_.thumbnails->viewport()->rect()))
            continue;
        item->setData(isDrawnRole, true);
        const Grade& grade = grading_.grade;
        const qint64 index = item->data(gameIndexRole).toLongLong();
        task_.start([this, item, kept = keptGame(index), board = grade.batch.boardOf(index),
                     game = grade.batch.game, name = grade.player, isUsual = !grade.batch.opponent](
                        const Cancel& cancel, const Task::Post&) -> Task::Callback {
            // Built-in players are deterministic, so games with the default opponent are not kept.
            const auto builtIn =
                isUsual ? static_cast<int>(game->info().players.indexOf(name)) : -1;
            const auto timeline = std::make_shared<Timeline>(
                catalog::replay(kept           ? *kept
                                : builtIn >= 0 ? ComputerPlayer(*game, builtIn).play(board, cancel)
                                               : Record{board}));
            timeline->seek(timeline->length() - (timeline->end().isOver() ? 1 : 0));
            // Setting the icon causes a paint event, which calls drawNext() again.
            return [this, item, timeline] { item->setIcon(pictureOf(*timeline)); };
        });
    }
}

QIcon LossGallery::pictureOf(const Timeline& timeline) {
    if (view_ == nullptr)
        view_ = makeView_();
    const QPixmap picture =
        thumbnailOf(timeline, *view_, ui_.thumbnails->iconSize(), devicePixelRatio());
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace warren
