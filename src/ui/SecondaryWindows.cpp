#include "ui/SecondaryWindows.h"

#include "games/Catalog.h"
#include "ui/class/ClassWindow.h"
#include "ui/dialogs/HelpWindow.h"
#include "ui/page/GamePage.h"

namespace warren {
namespace {

void bringToFront(QWidget* window) {
    window->raise();
    window->activateWindow();
}

} // namespace

SecondaryWindows::SecondaryWindows(GamePage& gamePage)
    : QObject(gamePage.window()), gamePage_(gamePage) {}

ClassWindow& SecondaryWindows::showClassWindow() {
    if (classWindow_ == nullptr) {
        classWindow_ = new ClassWindow(gamePage_.window());
        connect(
            classWindow_, &ClassWindow::gameChosen, this,
            [this](const Board& board, const PlayerChoice& player, const OpponentChoice& opponent) {
                gamePage_.review(board, player, opponent);
                bringToFront(gamePage_.window());
            });
        connect(classWindow_, &ClassWindow::recordChosen, this, [this](const Record& record) {
            gamePage_.navigator().open(catalog::replay(record));
            gamePage_.controller()->run();
            bringToFront(gamePage_.window());
        });
        connect(classWindow_, &ClassWindow::helpWanted, this, [this] { showHelp("teaching.md"); });
    }
    classWindow_->show();
    bringToFront(classWindow_);
    return *classWindow_;
}

bool SecondaryWindows::closeClassWindow() {
    return classWindow_ == nullptr || classWindow_->close();
}

void SecondaryWindows::showHelp(const QString& page) {
    if (helpWindow_ == nullptr)
        helpWindow_ = new HelpWindow(gamePage_.window());
    helpWindow_->showPage(page);
}

} // namespace warren
