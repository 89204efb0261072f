#pragma once

#include "ui/play/Status.h"
#include "ui/stage/Card.h"
#include "ui_EndingCard.h"

#include <array>

namespace warren {

/// Shows a game's result and stars, with buttons for what to do next.
class EndingCard : public Card {
    Q_OBJECT

public:
    struct Offer {
        QString label;
        QAction* action = nullptr; ///< A null action hides the button.
    };
    /// The first offer is the default, which accept() triggers.
    using Offers = std::array<Offer, 3>;

    explicit EndingCard(QWidget* parent = nullptr);

    void display(const Ending& ending, const Offers& offers, bool isAssisted, bool animates);
    void accept() const { ui_.cardNext->click(); }

protected:
    void setScale(double scale) override;

private:
    std::array<RoundButton*, 3> buttons() const {
        return {ui_.cardNext, ui_.cardAgain, ui_.cardWhy};
    }

    Ui::EndingCard ui_{};
    Offers offers_;
};

} // namespace warren
