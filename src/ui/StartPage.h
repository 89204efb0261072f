#pragma once

#include "ui_StartPage.h"

#include <memory>

namespace warren {

class BoardScene;
struct GameParts;

/// A picture and a sentence for each game, and the three ways into it.
class StartPage : public QWidget {
    Q_OBJECT

public:
    enum class Way { Play, Watch, Write };

    explicit StartPage(QWidget* parent = nullptr);

Q_SIGNALS:
    void chosen(const warren::GameParts& parts, warren::StartPage::Way way);

private:
    void addCard(const GameParts& parts);

    Ui::StartPage ui_{};
};

} // namespace warren
