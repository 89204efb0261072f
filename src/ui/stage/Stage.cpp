#include "ui/stage/Stage.h"

#include "ui/common/Theme.h"

namespace warren {

Stage::Stage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    setTextColour(*ui_.tally, QColor(0xd9e4dc));
    connect(ui_.helpCard, &HelpCard::changed, this, [this] {
        ui_.board->setFocus();
        arrange();
    });
}

void Stage::setController(GameController& controller) {
    controller_ = &controller;
    ui_.board->setBoard(&controller.view());
    controller.view().redraw();
    ui_.pad->setController(controller, ui_.board);
    ui_.helpCard->hide();
    ui_.endingCard->hide();
    isEndingDismissed_ = false;
    matchBackdrop();
    rescale();
}

void Stage::refresh(const EndingCard::Offers& offers) {
    const GameController& game = *controller_;
    const Timeline& timeline = game.timeline();
    const bool isAssisted =
        timeline.record().assisted && timeline.record().isByHand() && !timeline.record().isForTwo();
    const auto ending = game.ending();
    Gauge gauge = game.gauge();
    QString summary = game.summary();
    if (ending && !timeline.end().isOver()) {
        gauge.state = ending->title;
        summary = tr("%1. %2").arg(ending->title, summary);
    }
    if (isAssisted) {
        gauge.state = tr("%1 (with help)").arg(gauge.state);
        summary = tr("%1 (with help)").arg(summary);
    }
    ui_.messages->setGoal(isCompact_ ? QString() : game.starGoal());
    ui_.messages->setMessages(gauge, summary, game.narration());
    ui_.board->setAccessibleDescription(summary + ' ' + game.narration());
    ui_.board->follow();

    isEndingDismissed_ = isEndingDismissed_ && ending;
    const bool hasCard = ending && !isEndingDismissed_ && !isCompact_;
    const bool hasPad = !isCompact_ && game.canAct() && !game.isAtEnding();
    if (const int last = timeline.playersLastMove(); std::exchange(lastMoveTaught_, last) < last)
        ui_.helpCard->noteMove(timeline.record().moves[last].action);
    const bool hasHelp =
        !ui_.helpCard->isHidden() && timeline.record().isByHand() && !game.isAtEnding();
    // Hiding a focused widget would pass the focus to the next control, not to the board.
    const QWidget* focus = window()->focusWidget();
    if ((!hasCard && ui_.endingCard->isAncestorOf(focus)) ||
        (!hasPad && ui_.pad->isAncestorOf(focus)))
        ui_.board->setFocus();
    if (hasCard)
        ui_.endingCard->display(*ending, offers, isAssisted, controller_->animator().hasMotion());
    ui_.endingCard->setVisible(hasCard);
    ui_.pad->setVisible(hasPad);
    ui_.helpCard->setVisible(hasHelp);
    arrange();
}

void Stage::setCompact(bool compact) {
    if (std::exchange(isCompact_, compact) == compact)
        return;
    ui_.helpCard->hide();
    rescale();
}

void Stage::setPresenting(bool presenting) {
    isPresenting_ = presenting;
    rescale();
}

void Stage::showHowToPlay() {
    const GameController::Traits& traits = controller_->traits();
    lastMoveTaught_ = controller_->timeline().playersLastMove();
    ui_.helpCard->start(controller_->timeline().record().isForTwo() ? traits.tutorialForTwo
                                                                    : traits.tutorial);
}

bool Stage::acceptCard() {
    if (!ui_.helpCard->isHidden())
        ui_.helpCard->advance();
    else if (!ui_.endingCard->isHidden())
        ui_.endingCard->accept();
    else
        return false;
    return true;
}

bool Stage::dismissCard() {
    Card* card = !ui_.helpCard->isHidden() ? static_cast<Card*>(ui_.helpCard) : ui_.endingCard;
    if (card->isHidden())
        return false;
    isEndingDismissed_ = isEndingDismissed_ || card == ui_.endingCard;
    ui_.board->setFocus();
    card->hide();
    arrange();
    return true;
}

double Stage::scale() const {
    if (isCompact_)
        return std::clamp(std::min(height() / 640.0, width() / 560.0), 1.0, 1.6);
    const double room = std::min(height() / 480.0, width() / 1024.0);
    return std::max(0.9, isPresenting_ ? room : std::pow(room, 0.7));
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    rescale();
}

void Stage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && controller_ != nullptr)
        matchBackdrop();
}

void Stage::matchBackdrop() {
    ui_.messages->setBackdrop(controller_->view().backdrop());
    ui_.tallyVeil->setBackdrop(controller_->view().backdrop());
}

void Stage::rescale() {
    ui_.board->setGeometry(rect());
    ui_.messages->setArrangement(isWide(), scale());
    ui_.tally->setFont(theme::font(1.1 * scale()));
    arrange();
}

int Stage::placeHelp(const QRect& band) {
    if (ui_.helpCard->isHidden())
        return 0;
    ui_.helpCard->fit(band.width(), scale());
    ui_.helpCard->move(band.topLeft());
    return ui_.helpCard->geometry().bottom() + 1;
}

void Stage::arrange() {
    const auto scaled = [scale = scale()](int pixels) { return qRound(pixels * scale); };
    const int gap = scaled(10);
    const int column = std::clamp((width() - height()) / 2 + gap, scaled(200), scaled(290));
    const int inner = column - 2 * gap;
    const QRect right(width() - column + gap, gap, inner, height() - 2 * gap);

    ui_.pad->arrange(scaled(44), isWide() ? inner : width());
    ui_.pad->move((isWide() ? right.center().x() : width() / 2) - ui_.pad->width() / 2,
                  height() - 2 * gap - ui_.pad->height());
    ui_.tallyVeil->setVisible(isWide() && !ui_.tally->text().isEmpty() &&
                              ui_.endingCard->isHidden());
    if (isWide()) {
        ui_.messages->setGeometry(gap, gap, inner,
                                  std::min(right.height(), ui_.messages->heightAt(inner)));
        ui_.tallyVeil->setGeometry(right.left(), height() * 2 / 5, inner,
                                   ui_.tallyVeil->heightForWidth(inner));
        ui_.board->setStage(
            {column, placeHelp({column, gap, width() - 2 * column, 0}) + gap, column, gap});
    } else {
        ui_.messages->setGeometry(0, 0, width(), scaled(84) + 16);
        const bool isByHand =
            !isCompact_ && controller_ != nullptr && controller_->timeline().record().isByHand();
        ui_.board->setStage(
            {gap,
             std::max(ui_.messages->height(),
                      placeHelp({gap, ui_.messages->height(), width() - 2 * gap, 0}) + gap),
             gap, isByHand ? ui_.pad->height() + 3 * gap : gap});
    }
    if (!ui_.endingCard->isHidden()) {
        Card& card = *ui_.endingCard;
        card.fit(std::max(inner, scaled(245)), scale());
        card.move(isWide() ? width() - gap - card.width() : (width() - card.width()) / 2,
                  std::min(height() * 2 / 5, height() - gap - card.height()));
    }
}

} // namespace warren
