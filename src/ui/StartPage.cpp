#include "ui/StartPage.h"

#include "games/Catalog.h"
#include "ui/page/GameParts.h"
#include "ui_GameCard.h"

namespace warren {

StartPage::StartPage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.footer->setForegroundRole(QPalette::PlaceholderText);
    for (const GameParts& parts : gameParts())
        addCard(parts);
}

void StartPage::addCard(const GameParts& parts) {
    const GameInfo& info = catalog::game(parts.family).info();
    auto* frame = new QFrame(this);
    Ui::GameCard card{};
    card.setupUi(frame);
    frame->setObjectName(parts.family + "Card");
    frame->setBackgroundRole(QPalette::Base);
    ui_.cards->addWidget(frame, 1);
    card.name->setText(info.title);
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
    if (focusProxy() == nullptr)
        setFocusProxy(card.play);
}

} // namespace warren
