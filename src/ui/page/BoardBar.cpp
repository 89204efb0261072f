#include "ui/page/BoardBar.h"

#include "games/Catalog.h"
#include "ui/common/Art.h"
#include "ui/common/PlayerChoice.h"
#include "ui/page/Results.h"

#include <QAbstractItemView>
#include <QAction>
#include <QInputDialog>

namespace warren {

BoardBar::BoardBar(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.rules->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(ui_.boards, &QComboBox::activated, this, &BoardBar::takeBoard);
    connect(ui_.rules, &QComboBox::activated, this,
            [this] { Q_EMIT rulesChosen(ui_.rules->currentData().toString()); });
    connect(ui_.gameId, &QLineEdit::returnPressed, this,
            [this] { Q_EMIT boardChosen(ui_.gameId->text()); });
    connect(ui_.players, &QComboBox::activated, this, [this](int index) {
        const QVariant name = ui_.players->itemData(index);
        ui_.players->setCurrentIndex(shownPlayer_);
        if (!name.isValid())
            Q_EMIT programWanted();
        else if (index != shownPlayer_)
            Q_EMIT playerChosen(game_->info().playerNamed(name.toString()));
    });
}

void BoardBar::setCopyAction(QAction* action) {
    action->setIcon(art::symbol("copy"));
    ui_.copyId->setDefaultAction(action);
}

void BoardBar::listBoards(const Board& board, const Results& results) {
    const GameInfo& info = game_->info();
    const auto sized = [](Size size) { return tr("%1×%2").arg(size.rows).arg(size.columns); };
    ui_.boards->clear();
    for (const QString& level : info.levels) {
        const Board designed{info.name + ':' + level};
        const auto best = results.best(designed);
        const QString title =
            tr("%1. %2").arg(ui_.boards->count() + 1).arg(catalog::titleOf(designed));
        ui_.boards->addItem(!best            ? title
                            : best->assisted ? tr("%1 (✓)").arg(title)
                                             : tr("%1 ✓").arg(title),
                            level);
    }
    if (ui_.boards->count() > 0)
        ui_.boards->insertSeparator(ui_.boards->count());
    for (const GameInfo::Preset& preset : info.presets)
        ui_.boards->addItem(tr("%1, %2").arg(preset.label, sized(preset.size)),
                            sizeText(preset.size));
    shownBoard_ = board.level.isEmpty() ? ui_.boards->findData(board.id.section(':', 1, 1)) : -1;
    if (shownBoard_ < 0) {
        shownBoard_ = ui_.boards->count();
        if (board.level.isEmpty())
            ui_.boards->addItem(sized(GameId::parse(board.id).size), board.id.section(':', 1, 1));
        else
            ui_.boards->addItem(tr("Your level"), QString());
    }
    ui_.boards->addItem(tr("Another size…"));
    ui_.boards->setCurrentIndex(shownBoard_);
    ui_.boards->view()->setMinimumWidth(ui_.boards->view()->sizeHintForColumn(0) + 30);
}

void BoardBar::showGame(const Record& record, const QString& program, const Results& results) {
    game_ = &catalog::gameOf(record.board);
    listBoards(record.board, results);

    ui_.rules->clear();
    for (const GameType* game : catalog::games())
        if (game->info().family == game_->info().family)
            ui_.rules->addItem(game->info().rules, game->info().name);
    ui_.rules->setCurrentIndex(ui_.rules->findData(game_->info().name));
    ui_.rules->setVisible(ui_.rules->count() > 1);

    QStringList players =
        QStringList("") + game_->info().players + QStringList{program, record.player.name()};
    players.removeDuplicates();
    ui_.players->clear();
    for (const QString& name : players)
        ui_.players->addItem(labelOfPlayer(name), name);
    ui_.players->addItem(tr("Your own code…"));
    shownPlayer_ = static_cast<int>(players.indexOf(record.player.name()));
    ui_.players->setCurrentIndex(shownPlayer_);
    ui_.gameId->setText(record.board.id);
}

void BoardBar::takeBoard(int index) {
    const GameInfo& info = game_->info();
    const QVariant data = ui_.boards->itemData(index);
    ui_.boards->setCurrentIndex(shownBoard_);
    const QString choice = data.isValid()
                               ? data.toString()
                               : QInputDialog::getText(this, tr("Another Size"),
                                                       tr("Rows and columns, from %1x%1 to %2x%2:")
                                                           .arg(info.leastSide)
                                                           .arg(info.mostSide),
                                                       QLineEdit::Normal, sizeText(info.usualSize));
    if (!choice.isEmpty())
        Q_EMIT boardChosen(
            info.name + ':' + choice +
            (info.levels.contains(choice) ? QString() : ':' + QString::number(freshSeed())));
}

void BoardBar::chooseBoard() {
    ui_.boards->setFocus();
    ui_.boards->showPopup();
}

void BoardBar::choosePlayer() {
    ui_.players->setFocus();
    ui_.players->showPopup();
}

void BoardBar::enterId() {
    ui_.gameId->setFocus();
    ui_.gameId->selectAll();
}

} // namespace warren
