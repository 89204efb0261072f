#pragma once

#include "ui/page/GamePage.h"
#include "ui_StartPage.h"

#include <QFrame>

namespace warren {

/// The first page: a card for each game, with buttons for Play, Watch and Code.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    /// Shows how many of each game's levels are solved, and their stars.
    void showProgress(const Results& results);

Q_SIGNALS:
    void chosen(const warren::GameParts& parts, warren::GamePage::Mode mode);
    void teachingChosen();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void addCard(const GameParts& parts);
    QFrame* cardOf(const GameType& game) const;

    Ui::StartPage ui_{};
    QWidget* firstPlay_ = nullptr;
};

} // namespace warren
