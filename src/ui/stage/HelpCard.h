#pragma once

#include "ui/stage/Card.h"
#include "ui_HelpCard.h"

namespace warren {

/// Explains how to play a game, the first time and on request.
class HelpCard : public Card {
    Q_OBJECT

public:
    explicit HelpCard(QWidget* parent = nullptr);

    void display(const QString& markdown);

protected:
    void setScale(double scale) override;

private:
    Ui::HelpCard ui_{};
};

} // namespace warren
