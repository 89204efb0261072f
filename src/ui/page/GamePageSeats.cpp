// Who plays whom on the GamePage.

#include "games/Catalog.h"
#include "ui/common/Notice.h"
#include "ui/page/GamePage.h"
#include "ui/play/SeenBoards.h"

#include <QFileInfo>

namespace warren {
namespace {

/// A submission or an earlier version has no file to be found by, so it stays as it was chosen.
PlayerChoice choiceOf(const PlayerId& id, const std::optional<PlayerChoice>& current) {
    const bool isKept =
        current && id == current->id && id.isProgram() && !QFileInfo::exists(id.name());
    return isKept ? *current : PlayerChoice::of(id);
}

} // namespace

void GamePage::connectSeats() {
    const auto attempt = [this](const std::function<void()>& action) {
        Notice::of(this).hide();
        Notice::of(this).attempt(action);
    };
    on(actions_.actionChoosePlayer, [this] { ui_.boardBar->choosePlayer(); });
    on(actions_.actionChooseOpponent, [this] { ui_.boardBar->chooseOpponent(); });
    on(actions_.actionTwoPeople, [this] {
        face(controller_->timeline().record().isForTwo() ? OpponentChoice() : PlayerChoice());
    });
    connect(ui_.boardBar, &BoardBar::playerChosen, this, [=, this](const PlayerId& player) {
        attempt([&] {
            load(controller_->board(), choiceOf(player, controller_->player()),
                 GameController::Cue::Running);
        });
    });
    connect(ui_.boardBar, &BoardBar::opponentChosen, this, [=, this](const PlayerId& opponent) {
        attempt([&] { face(choiceOf(opponent, controller_->opponent())); });
    });
    connect(ui_.boardBar, &BoardBar::otherSideChosen, this, [=, this] {
        attempt([this] {
            const Mode was = mode();
            showFamily(partsOf(*controller_->game().otherSide()));
            enter(was);
        });
    });
}

void GamePage::face(const OpponentChoice& opponent) {
    const bool isForTwo = opponent && opponent->id.isPerson();
    const PlayerChoice player =
        isForTwo ? PlayerChoice() : choiceOf(controller_->player().id, controller_->player());
    const Board& board = controller_->board();
    // On a dealt board that has been seen, a game alone would start as an assisted one.
    const bool isSpoilt = player.id.isPerson() && !isForTwo && board.level.isEmpty() &&
                          catalog::levelNumber(board) < 0 && seen::has(board);
    controller_->setOpponent(opponent);
    load(isSpoilt ? catalog::freshBoardLike(board) : board, player, GameController::Cue::Running);
    if (isForTwo)
        ui_.stage->teach();
}

void GamePage::loadAgainst(const Board& board, const PlayerChoice& player,
                           const OpponentChoice& opponent) {
    session_->controller(partsOf(catalog::gameOf(board))).setOpponent(opponent);
    load(board, player, GameController::Cue::NearTheEnd);
}

} // namespace warren
