// A GameController's game by hand: a person's moves, and the answers of a program that they face.

#include "ui/play/GameController.h"

namespace warren {

bool GameController::press(QKeyCombination key) {
    const auto command = std::find_if(traits_.commands.cbegin(), traits_.commands.cend(),
                                      [key](const Command& one) { return one.keys.contains(key); });
    if (command != traits_.commands.cend())
        act(command->action);
    return command != traits_.commands.cend();
}

void GameController::act(Action action) {
    actAll({{action}});
}

void GameController::actAll(const std::vector<Move>& moves) {
    using Reply = Playback::Reply;
    setWaiting(false);
    const Reply reply = playback_->act(moves);
    if (reply == Reply::Refused) {
        remark(timeline().record().isByHand()
                   ? tr("This game is over. Start again, or choose a new board.")
                   : tr("You are watching %1. To take over, choose Play.")
                         .arg(labelOfPlayer(timeline().record().player.name())));
    } else if (reply == Reply::Made || reply == Reply::Branched) {
        task_.cancel();
        keep(assistance_.act(reply == Reply::Branched, timeline()));
        // A question about moves that have been taken back must go unanswered.
        if (!timeline().awaitsOpponent())
            live_.dismiss();
        animate();
        askOpponent();
        Q_EMIT settled();
    } else {
        if (reply == Reply::TooSoon)
            askOpponent();
        rest();
        if (reply == Reply::Returned)
            remark(tr("Back at your last move. Looking back refunds nothing."));
    }
}

void GameController::wait() {
    const auto action = canAct() ? waitingMove() : std::nullopt;
    if (!action) {
        remark(tr("There is nothing to wait for: it is your move."));
        return;
    }
    act(*action);
    setWaiting(animator_.isActive());
    Q_EMIT changed();
}

void GameController::undo() {
    if (!canUndo()) {
        remark(tr("There is no move to take back."));
        return;
    }
    playback_->undo();
    remark_.clear();
    rest();
}

void GameController::askOpponent() {
    const Record& record = timeline().record();
    if (!timeline().awaitsOpponent() || record.isForTwo())
        return;
    if (opponent_ && record.opponent == opponent_->id)
        live_.ask(*opponent_, record);
    else
        remark(tr("This game was against %1, and opening a game never runs a program. Start again, "
                  "or choose an opponent at the top.")
                   .arg(labelOfOpponent(game(), record.opponent)));
}

void GameController::hearOpponent(const Answer& answer) {
    playback_->hear(answer);
    if (timeline().isFinished())
        live_.dismiss();
    if (!isMoving())
        animate();
}

void GameController::loseOpponent(const QString& message) {
    rest();
    remark(tr("The opponent did not run."));
    Q_EMIT opponentFailed(message);
}

} // namespace warren
