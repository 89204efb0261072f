#include "ui/StartPage.h"

#include "games/Catalog.h"
#include "games/Stars.h"
#include "ui/common/Art.h"
#include "ui/page/GameParts.h"
#include "ui_GameCard.h"

namespace warren {

StartPage::StartPage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.footer->setForegroundRole(QPalette::PlaceholderText);
    connect(ui_.teach, &QPushButton::clicked, this, &StartPage::teachingChosen);
    for (const GameParts& parts : gameParts())
        addCard(parts);
    QList<QWidget*> stops;
    for (int index = 0; index < ui_.cards->count(); ++index)
        for (const char* name : {"play", "watch", "write", "otherSide"})
            stops.append(ui_.cards->itemAt(index)->widget()->findChild<QWidget*>(name));
    for (int index = 1; index < stops.size(); ++index)
        setTabOrder(stops[index - 1], stops[index]);
}

QFrame* StartPage::cardOf(const GameType& game) const {
    return findChild<QFrame*>(game.info().family + "Card");
}

void StartPage::showProgress(const Results& results) {
    for (const GameParts& parts : gameParts()) {
        const GameType& game = catalog::game(parts.family);
        const qsizetype levels = game.info().levels.size();
        int solved = 0;
        int stars = 0;
        for (int number = 0; number < levels; ++number) {
            const int earned = results.stars(catalog::level(game, number)).value;
            solved += earned > 0 ? 1 : 0;
            stars += earned;
        }
        cardOf(game)
            ->findChild<QLabel*>("progress")
            ->setText(levels == 0 ? QString()
                                  : tr("Levels solved: %1 of %2    ★ %3 of %4")
                                        .arg(solved)
                                        .arg(levels)
                                        .arg(stars)
                                        .arg(mostStars * levels));
    }
}

void StartPage::addCard(const GameParts& parts) {
    const GameType& game = catalog::game(parts.family);
    const GameInfo& info = game.info();
    auto* frame = new QFrame(this);
    Ui::GameCard card{};
    card.setupUi(frame);
    frame->setObjectName(parts.family + "Card");
    frame->setBackgroundRole(QPalette::Base);
    // A game's two sides have a card each in the same place, and only one is visible.
    const GameType* front = info.kit.isSecondSide ? game.otherSide() : &game;
    ui_.cards->insertWidget(front == &game ? -1 : ui_.cards->indexOf(cardOf(*front)), frame, 1);
    frame->setHidden(front != &game);
    card.otherSide->setHidden(game.otherSide() == nullptr);
    if (const GameType* side = game.otherSide()) {
        card.otherSide->setText(tr("Be the %1").arg(info.seats[opponentSeat]));
        card.otherSide->setIcon(art::picture(partsOf(*side).art));
        connect(card.otherSide, &QPushButton::clicked, this, [this, frame, side] {
            firstPlay_ = cardOf(*side)->findChild<QPushButton*>("play");
            cardOf(*side)->show();
            firstPlay_->setFocus();
            frame->hide();
        });
    }
    card.name->setText(front->info().title);
    card.blurb->setText(info.blurb);

    BoardScene* poster = parts.makeView().release();
    poster->setParent(frame);
    poster->showStill(parts.poster(), BoardScene::Sight::Everything);
    card.picture->setBoard(poster);
    card.picture->setAccessibleName(info.title);
    connect(card.picture, &BoardView::clicked, card.play, &QPushButton::click);
    for (const auto& [button, mode] : {std::pair{card.play, GamePage::Mode::Play},
                                       {card.watch, GamePage::Mode::Watch},
                                       {card.write, GamePage::Mode::Code}}) {
        button->setAccessibleName(tr("%1: %2").arg(info.title, button->text()));
        connect(button, &QPushButton::clicked, this,
                [this, &parts, mode = mode] { Q_EMIT chosen(parts, mode); });
    }
    if (firstPlay_ == nullptr)
        firstPlay_ = card.play;
}

// A focus proxy would make Tab skip the teachers' button.
void StartPage::focusInEvent(QFocusEvent* /*event*/) {
    firstPlay_->setFocus();
}

} // namespace warren
