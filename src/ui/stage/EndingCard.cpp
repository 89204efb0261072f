#include "ui/stage/EndingCard.h"

#include "ui/common/Announcer.h"
#include "ui/common/Theme.h"

#include <QAction>

namespace warren {

EndingCard::EndingCard(QWidget* parent) : Card(parent) {
    ui_.setupUi(this);
    for (std::size_t index = 0; index < offers_.size(); ++index)
        connect(buttons()[index], &RoundButton::clicked, this,
                [this, index] { offers_[index].action->trigger(); });
    hide();
}

void EndingCard::display(const Ending& ending, const Offers& offers, bool isAssisted,
                         bool animates) {
    offers_ = offers;
    for (std::size_t index = 0; index < offers.size(); ++index) {
        buttons()[index]->setText(offers[index].label);
        buttons()[index]->setVisible(offers[index].action != nullptr);
    }
    const bool isRated = ending.stars > 0;
    ui_.verdictTitle->setText(ending.title);
    ui_.verdictTitle->setAccessibleName(
        tr("%1 %2 Press Enter for: %3.")
            .arg(ending.title, isRated ? describeStars(ending.stars, isAssisted) : QString(),
                 offers[0].label)
            .simplified());
    ui_.verdictDetail->setText(
        isRated && isAssisted ? tr("%1 You had help, so the stars are silver.").arg(ending.detail)
                              : ending.detail);
    ui_.stars->setStars(ending.stars, isAssisted, animates && isHidden());
    if (isHidden())
        Announcer::announce(ui_.verdictTitle);
    show();
}

void EndingCard::setScale(double scale) {
    ui_.verdictTitle->setFont(theme::font(1.6 * scale, true));
    ui_.stars->setFixedHeight(qRound(44 * scale));
}

} // namespace warren
