#include "ui/page/BoardBar.h"

#include "core/Settings.h"
#include "core/Text.h"
#include "games/Catalog.h"
#include "ui/common/Art.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/PlayerChoice.h"
#include "ui/page/TransportBar.h"

#include <QFileInfo>
#include <QPainter>

namespace warren {
namespace {

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

void popUp(QMenu& menu, const QWidget& under) {
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()));
}

void clearLater(QMenu& menu) {
    // Deletion is deferred because one of these actions may be the one being handled.
    for (QAction* old : menu.actions()) {
        menu.removeAction(old);
        old->deleteLater();
    }
}

} // namespace

QString labelOfBoard(const Board& board) {
    const QString title = excerpt(catalog::titleOf(board), 40);
    if (!board.level.isEmpty())
        return title.isEmpty() ? BoardBar::tr("Your level") : title;
    if (const int number = catalog::levelNumber(board); number >= 0)
        return BoardBar::tr("%1. %2").arg(QString::number(number + 1), title);
    const Size size = GameId::parse(board.id).size;
    QString label = BoardBar::tr("%1×%2").arg(size.rows).arg(size.columns);
    for (const GameInfo::Preset& preset : catalog::gameOf(board).info().presets)
        if (preset.size == size)
            return preset.label + ' ' + label;
    return label;
}

BoardBar::BoardBar(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.home->setIcon(art::symbol("home"));
    ui_.share->setIcon(art::symbol("share"));
    connect(ui_.players, &RoundButton::clicked, this, &BoardBar::choosePlayer);
    connect(ui_.opponents, &RoundButton::clicked, this, &BoardBar::chooseOpponent);
    connect(ui_.share, &RoundButton::clicked, this, [this] { popUp(sharing_, *ui_.share); });
}

void BoardBar::setActions(const Ui::GameActions& actions, const WindowActions& window) {
    code_ = actions.actionCode;
    connect(ui_.home, &RoundButton::clicked, window.home, &QAction::trigger);
    connect(ui_.boards, &RoundButton::clicked, actions.actionChooseBoard, &QAction::trigger);
    bindButton(ui_.modePlay, actions.actionPlay);
    bindButton(ui_.modeWatch, actions.actionWatch);
    bindButton(ui_.modeCode, actions.actionCode);
    bindButton(ui_.swap, actions.actionSwap, "swap");
    bindButton(ui_.reveal, actions.actionReveal, "eye");
    bindButton(ui_.sound, actions.actionSound);
    bindButton(ui_.teach, actions.actionTeach, "help");
    bindButton(ui_.fullScreen, window.fullScreen, "full");
    id_ = sharing_.addAction(QString(), actions.actionCopyId, &QAction::trigger);
    sharing_.addAction(tr("Open someone's board by its ID…"), actions.actionEnterId,
                       &QAction::trigger);
    sharing_.addSeparator();
    for (QAction* action : window.exports)
        sharing_.addAction(action->text(), action, &QAction::trigger);
}

void BoardBar::showGame(const Record& record, const QString& program) {
    const GameInfo& info = catalog::gameOf(record.board).info();
    const QString board = info.name == info.family
                              ? labelOfBoard(record.board)
                              : tr("%1, %2").arg(labelOfBoard(record.board), info.rules);
    ui_.gameTitle->setText(catalog::game(info.family).info().title);
    ui_.boards->setText(withoutMnemonics(board));
    ui_.boards->setAccessibleName(tr("Board: %1").arg(board));
    ui_.players->setText(
        withoutMnemonics(tr("Player: %1").arg(labelOfPlayer(record.player.name()))));
    id_->setText(withoutMnemonics(tr("Copy this board's ID, %1").arg(record.board.id)));
    // The ID of a board from a file is useless on another computer.
    id_->setVisible(record.board.level.isEmpty());

    QStringList names = info.players + QStringList{program, record.player.name()};
    names.removeDuplicates();
    names.removeAll(QString());
    clearLater(players_);
    for (const QString& name : names) {
        QAction* entry =
            players_.addAction(withoutMnemonics(labelOfPlayer(name)), this,
                               [this, id = info.playerNamed(name)] { Q_EMIT playerChosen(id); });
        entry->setCheckable(true);
        entry->setChecked(name == record.player.name());
    }
    players_.addSeparator();
    players_.addAction(tr("Your own code…"), code_, &QAction::trigger);
    showOpponent(record);
}

void BoardBar::showOpponent(const Record& record) {
    const GameType& game = catalog::gameOf(record.board);
    ui_.opponents->setVisible(game.otherSide() != nullptr);
    if (game.otherSide() == nullptr)
        return;
    const GameInfo& side = game.otherSide()->info();
    const QString& seat = game.info().seats[opponentSeat];
    const QString current = game.opponentName(record.opponent);
    const QString capitalised = seat.left(1).toUpper() + seat.mid(1);
    ui_.opponents->setText(
        withoutMnemonics(tr("%1: %2").arg(capitalised, labelOfOpponent(game, record.opponent))));

    QStringList names = side.players;
    if (const QString own = settings::program(side.family).get(); QFileInfo(own).isFile())
        names.append(own);
    names << current << QString();
    names.removeDuplicates();
    clearLater(opponents_);
    for (const QString& name : names) {
        const PlayerId id = side.playerNamed(name);
        QAction* entry = opponents_.addAction(withoutMnemonics(labelOfOpponent(game, id)), this,
                                              [this, id] { Q_EMIT opponentChosen(id); });
        entry->setCheckable(true);
        entry->setChecked(name == current);
    }
    opponents_.addSeparator();
    opponents_.addAction(tr("A program from a file…"), this, [this] {
        if (const QString path = dialogs::fileToOpen(
                this, tr("Players (*.java *.py *.cpp *.cc *.zip);;All files (*)"));
            !path.isEmpty())
            Q_EMIT opponentChosen(PlayerId::program(path));
    });
    opponents_.addAction(tr("Change sides: be the %1").arg(seat), this, &BoardBar::otherSideChosen);
}

void BoardBar::refresh(bool isByHand) {
    ui_.players->setVisible(!isByHand);
    for (RoundButton* button : {ui_.swap, ui_.reveal, ui_.teach})
        button->setVisible(button->defaultAction()->isEnabled());
}

void BoardBar::choosePlayer() {
    popUp(players_, ui_.players->isVisible() ? *ui_.players : *ui_.boards);
}

void BoardBar::chooseOpponent() {
    popUp(opponents_, *ui_.opponents);
}

void BoardBar::resizeEvent(QResizeEvent* /*event*/) {
    QFont title = font();
    title.setBold(true);
    title.setPixelSize(fontInfo().pixelSize() * 4 / 3);
    ui_.gameTitle->setFont(title);
    ui_.gameTitle->setVisible(width() >= 72 * fontMetrics().height());
}

void BoardBar::paintEvent(QPaintEvent* /*event*/) {
    const double radius = fontMetrics().height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(128, 128, 128, 45));
    painter.drawRoundedRect(ui_.modes->geometry(), radius, radius);
}

} // namespace warren
