// The GamePage's modes, its gallery, and the keys that reach it.
#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/common/Notice.h"
#include "ui/common/Theme.h"
#include "ui/page/Gallery.h"
#include "ui/page/GamePage.h"
#include "ui/page/NextBoard.h"

#include <QKeyEvent>

namespace warren {

GamePage::Mode GamePage::mode() const {
    // What might have happened in a person's game is still part of their play.
    const bool isPersons = controller_->marker() >= 0 ? controller_->player().id.isPerson()
                                                      : controller_->timeline().record().isByHand();
    return isCoding() ? Mode::Code : isPersons ? Mode::Play : Mode::Watch;
}

void GamePage::enter(Mode mode) {
    if (mode == Mode::Watch && controller_->timeline().record().isByHand()) {
        startShow();
        return;
    }
    closeGallery();
    showPanel(mode == Mode::Code ? ui_.codePanel : nullptr);
    const Timeline& timeline = controller_->timeline();
    const bool isByHand = timeline.record().isByHand();
    if (mode == Mode::Watch && !controller_->isRunning()) {
        controller_->run();
    } else if (mode == Mode::Play &&
               (isByHand ? timeline.isFinished() : !session_->unpark(*controller_))) {
        load(nextboard::toPlay(controller_->board(), session_->results()), PlayerChoice());
    }
    teachOnce();
}

void GamePage::startShow() {
    const Timeline& timeline = controller_->timeline();
    const Board board = timeline.record().isByHand()
                            ? nextboard::toWatch(timeline, session_->results())
                            : catalog::freshBoardLike(controller_->board());
    showPanel(nullptr);
    // The best player may hardly move; the next best gives a better show.
    watch(board, std::max(0, timeline.game().info().bestPlayer() - 1));
}

void GamePage::watch(const Board& board, int player) {
    load(board, PlayerChoice::builtIn(controller_->game().info().players[player]),
         GameController::Cue::Running);
}

void GamePage::showPanel(QWidget* panel) {
    if (panel == nullptr)
        ui_.stage->board().setFocus();
    else
        ui_.panels->setCurrentWidget(panel);
    ui_.panels->setHidden(panel == nullptr);
    if (panel == ui_.codePanel)
        panel->setFocus();
    settings::panel().set(isCoding() ? ui_.panels->currentIndex() + 1 : 0);
    refresh();
}

void GamePage::teachOnce() {
    const auto wasTaught = settings::wasTaught(controller_->game().info().family);
    if (mode() != Mode::Play || wasTaught.get())
        return;
    // Later, because the page passes through Play on its way to the other modes.
    QMetaObject::invokeMethod(
        this,
        [this, wasTaught, game = controller_] {
            if (game != controller_ || mode() != Mode::Play || isHidden())
                return;
            wasTaught.set(true);
            ui_.stage->teach();
        },
        Qt::QueuedConnection);
}

void GamePage::openGallery() {
    if (gallery_ == nullptr) {
        gallery_ = new Gallery(session_->results(), ui_.body);
        ui_.body->addWidget(gallery_);
        connect(gallery_, &Gallery::closed, this, &GamePage::closeGallery);
        connect(gallery_, &Gallery::boardChosen, this, [this](const QString& id) {
            Notice::of(this).hide();
            Notice::of(this).attempt([&] {
                // Choosing the board that is being played must not throw that game away.
                if (id != controller_->board().id)
                    load(catalog::boardNamed(id.trimmed()), {}, GameController::Cue::Running);
                else if (controller_->timeline().isFinished())
                    load(controller_->board(), {}, GameController::Cue::Running);
                closeGallery();
            });
        });
    }
    if (!controller_->timeline().record().isByHand())
        pause();
    ui_.body->setCurrentWidget(gallery_);
    gallery_->showBoards(controller_->board());
    refresh();
}

void GamePage::closeGallery() {
    if (!isChoosing())
        return;
    ui_.body->setCurrentWidget(ui_.table);
    ui_.stage->board().setFocus();
    refresh();
}

void GamePage::setSwapped(bool swapped) {
    settings::swapped(controller_->game().info().family).set(swapped);
    controller_->setSwapped(swapped);
    ui_.stage->board().zoomToFit();
}

void GamePage::setPresenting(bool presenting) {
    isPresenting_ = presenting;
    ui_.stage->setPresenting(presenting);
    scaleBars();
}

void GamePage::scaleBars() {
    const QFont font = theme::font(isPresenting_ ? std::max(1.0, width() / 1100.0)
                                                 : std::clamp(width() / 1500.0, 1.0, 1.25));
    ui_.boardBar->setFont(font);
    ui_.transport->setFont(font);
}

void GamePage::resizeEvent(QResizeEvent* /*event*/) {
    scaleBars();
}

bool GamePage::takeKey(int key) {
    const bool isWatched = !controller_->timeline().record().isByHand();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return ui_.stage->acceptCard();
    QAction* action = key == Qt::Key_Plus || key == Qt::Key_Equal ? actions_.actionFaster
                      : key == Qt::Key_Minus                      ? actions_.actionSlower
                      : isWatched && key == Qt::Key_Space         ? actions_.actionRun
                      : isWatched && key == Qt::Key_Left          ? actions_.actionStepBack
                      : isWatched && key == Qt::Key_Right         ? actions_.actionStep
                                                                  : nullptr;
    if (action != nullptr)
        action->trigger();
    return action != nullptr;
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    event->ignore();
    if (controller_ == nullptr)
        return;
    if (event->key() == Qt::Key_Escape) {
        if (isChoosing() || ui_.stage->dismissCard()) {
            event->accept();
            closeGallery();
            return;
        }
        // From the board it goes on to the window, which leaves full screen.
        event->setAccepted(window()->focusWidget() != &ui_.stage->board());
        pause();
        if (ui_.gradePanel->isVisible())
            ui_.gradePanel->cancel();
        ui_.stage->board().setFocus();
        return;
    }
    // A list or an editor passes on the keys that it has no use for, and those are not moves.
    const QWidget* focus = window()->focusWidget();
    if (isChoosing() || (focus != nullptr && focus != &ui_.stage->board() &&
                         (focus->inherits("QAbstractScrollArea") || focus->inherits("QLineEdit") ||
                          focus->inherits("QAbstractSpinBox"))))
        return;
    event->accept();
    if (takeKey(event->key()))
        return;
    const QKeyCombination pressed(event->modifiers() & ~Qt::KeypadModifier,
                                  static_cast<Qt::Key>(event->key()));
    event->setAccepted(controller_->press(pressed));
}

} // namespace warren
