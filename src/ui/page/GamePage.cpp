#include "ui/page/GamePage.h"

#include "core/Settings.h"
#include "core/Text.h"
#include "ui/common/Notice.h"
#include "ui/common/Theme.h"
#include "ui/page/Gallery.h"
#include "ui/panels/code/GameDebugger.h"

#include <QKeyEvent>

namespace warren {

GamePage::GamePage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    speaker_->setParent(this);
    ui_.panels->attach(navigator_, actions_);
    addActions(workspace().commands());
    ui_.splitter->setStretchFactor(0, 1);
    ui_.splitter->setStretchFactor(1, 1);
    ui_.splitter->setSizes({360, 660});
    ui_.splitter->restoreState(settings::splitter().get());
    ui_.printed->setFont(CodeEditor::codeFont());
}

GameActions::Menus GamePage::attach(Session& session, const BoardBar::WindowActions& window) {
    navigator_.setSession(session);
    ui_.transport->setActions(actions_);
    ui_.boardBar->setActions(actions_, window);
    ui_.transport->speedSlider().setValue(settings::speed().valueOr(Animator::defaultSpeed));
    connectNavigator();
    connectActions();
    connectWidgets();
    connect(&session, &Session::resultsChanged, this, &GamePage::showGame);
    return actions_.menus();
}

void GamePage::connectNavigator() {
    connect(&navigator_, &GameNavigator::controllerChanged, this, [this] {
        ui_.stage->setController(*controller());
        connect(controller(), &GameController::moveShown, this, &GamePage::playSound,
                Qt::UniqueConnection);
        applySpeed();
    });
    connect(&navigator_, &GameNavigator::loaded, this, [this] {
        showGame();
        ui_.panels->debugger().setGame(*controller());
        refresh();
    });
    connect(&navigator_, &GameNavigator::shown, this, [this] {
        closeGallery();
        Q_EMIT wanted();
        refresh();
        teachOnce();
        boardView().setFocus();
    });
    connect(&navigator_, &GameNavigator::codingSet, this, [this](bool isCoding) {
        if (!isCoding)
            boardView().setFocus();
        ui_.panels->setOpen(isCoding);
        refresh();
    });
    connect(&navigator_, &GameNavigator::changed, this, &GamePage::refresh);
    connect(&navigator_, &GameNavigator::twoPeopleSeated, ui_.stage, &Stage::showHowToPlay);
    connect(&navigator_, &GameNavigator::opponentFailed, this,
            [this](const QString& message) { Notice::of(this).tell(message); });
}

void GamePage::connectActions() {
    constexpr int speedStep = 8;
    constexpr double zoomStep = 1.4;
    QSlider& speed = ui_.transport->speedSlider();
    actions_.on(actions_.actionFaster, [&speed] { speed.setValue(speed.value() + speedStep); });
    actions_.on(actions_.actionSlower, [&speed] { speed.setValue(speed.value() - speedStep); });
    actions_.on(actions_.actionPlay, [this] { enter(Mode::Play); });
    actions_.on(actions_.actionWatch, [this] { enter(Mode::Watch); });
    actions_.on(actions_.actionCode, [this] { enter(Mode::Code); });
    actions_.on(actions_.actionChoosePlayer, [this] { ui_.boardBar->choosePlayer(); });
    actions_.on(actions_.actionChooseOpponent, [this] { ui_.boardBar->chooseOpponent(); });
    actions_.on(actions_.actionTeach, [this] { ui_.stage->showHowToPlay(); });
    actions_.on(actions_.actionZoomIn, [this] { boardView().zoomBy(zoomStep); });
    actions_.on(actions_.actionZoomOut, [this] { boardView().zoomBy(1 / zoomStep); });
    actions_.on(actions_.actionZoomFit, [this] { boardView().zoomToFit(); });
    actions_.on(actions_.actionSwap, [this] {
        const auto swapped = settings::swapped(controller()->game().info().family);
        swapped.set(!swapped.get());
        controller()->setSwapped(swapped.get());
        boardView().zoomToFit();
    });
    actions_.on(actions_.actionChooseBoard,
                [this] { isGalleryOpen() ? closeGallery() : openGallery(); });
    actions_.on(actions_.actionEnterId, [this] {
        openGallery();
        gallery_->enterId();
    });
    connect(&actions_, &GameActions::aboutToHandle, this, [this](const QAction* action) {
        if (action != actions_.actionChooseBoard)
            closeGallery();
    });
    connect(actions_.actionMotion, &QAction::toggled, this, &GamePage::applySpeed);
}

void GamePage::connectWidgets() {
    connect(&ui_.transport->speedSlider(), &QSlider::valueChanged, this, &GamePage::applySpeed);
    connect(&ui_.transport->timelineSlider(), &QSlider::valueChanged, this,
            [this](int step) { controller()->seekStep(step); });
    connect(&boardView(), &BoardView::clicked, this,
            [this](QPointF point) { controller()->click(point); });
    connect(ui_.boardBar, &BoardBar::playerChosen, this, [this](const PlayerId& player) {
        actions_.attempt([&] { navigator_.choosePlayer(player); });
    });
    connect(ui_.boardBar, &BoardBar::opponentChosen, this, [this](const PlayerId& opponent) {
        actions_.attempt([&] { navigator_.chooseOpponent(opponent); });
    });
    connect(ui_.boardBar, &BoardBar::otherSideChosen, this, [this] {
        actions_.attempt([this] {
            const Mode was = mode();
            navigator_.showFamily(partsOf(*controller()->game().otherSide()));
            enter(was);
        });
    });
    connect(&workspace().project(), &Project::saved, this, &GamePage::programSaved);
    connect(&ui_.panels->debugger(), &GameDebugger::marksChanged, this, &GamePage::showTransport);
    connect(&workspace(), &Workspace::wanted, this, &GamePage::closeGallery);
    connect(&workspace(), &Workspace::runWanted, this, &GamePage::closeGallery);
    connect(ui_.panels, &QTabWidget::currentChanged, this, &GamePage::refresh);
    connect(ui_.panels, &QTabWidget::currentChanged, this, &GamePage::remember);
    connect(ui_.splitter, &QSplitter::splitterMoved, this, &GamePage::remember);
}

void GamePage::enter(Mode mode) {
    closeGallery();
    if (mode == Mode::Play)
        navigator_.play();
    else if (mode == Mode::Watch)
        navigator_.watch();
    else
        ui_.panels->showEditor();
    teachOnce();
}

void GamePage::review(const Board& board, const PlayerChoice& player,
                      const OpponentChoice& opponent) {
    navigator_.loadNearEnd(board, player, opponent);
    ui_.panels->showEditor();
}

void GamePage::setTerms(std::optional<CodeTerms> terms) {
    editor().setTerms(std::move(terms));
    showGame();
}

bool GamePage::remember() const {
    if (navigator_.isCoding())
        settings::splitter().set(ui_.splitter->saveState());
    ui_.panels->remember();
    return workspace().project().saveOrKeepDrafts();
}

void GamePage::showGame() {
    if (controller() == nullptr)
        return;
    const Record& record = controller()->timeline().record();
    ui_.panels->showGame();
    ui_.boardBar->showGame(record, programPath());
    ui_.stage->setTally(controller()->marker() >= 0 ? tr("This game is not counted.")
                                                    : navigator_.results().describe(record));
    refresh();
}

void GamePage::refresh() {
    const bool isInFront = controller() != nullptr && !isHidden();
    actions_.setAvailable(isInFront);
    if (!isInFront)
        return;
    const GameController& game = *controller();
    actions_.refresh(isGalleryOpen());
    ui_.boardBar->refresh(game.timeline().record().isByHand());
    ui_.panels->refresh();
    showTransport();
    boardView().setNumbered(navigator_.isCoding());
    ui_.stage->setCompact(navigator_.isCoding());
    ui_.transport->setBesideCode(navigator_.isCoding());
    ui_.stage->refresh(game.isAtEnding() ? actions_.endingOffers(programPath())
                                         : EndingCard::Offers());
    showPrinted();
    if (const std::tuple now{&game.game(), mode(), game.player().id};
        std::exchange(announced_, now) != now)
        Q_EMIT modeChanged();
}

void GamePage::showTransport() {
    // Outside Code mode, the timeline must not give the ending away.
    if (controller() != nullptr)
        ui_.transport->refresh(*controller(), navigator_.isCoding() ? ui_.panels->debugger().marks()
                                                                    : TimelineMarks());
}

void GamePage::showPrinted() {
    const Timeline& timeline = controller()->timeline();
    const Record& record = timeline.record();
    ui_.printed->setVisible(!record.printed.isEmpty() && !navigator_.isCoding());
    if (ui_.printed->isHidden())
        return;
    // The player's output stays visible during the opponent's move, which follows at once.
    QString text = record.printed.value(timeline.playersLastMove());
    if (timeline.atEnd())
        text += record.printed.value(timeline.length()) +
                (record.fault ? tr("The program failed. %1").arg(record.fault->text()) : QString());
    if (text = printable(text).trimmed(); text != ui_.printed->toPlainText())
        ui_.printed->setPlainText(text);
}

void GamePage::applySpeed() {
    settings::speed().set(ui_.transport->speedSlider().value());
    if (controller() == nullptr)
        return;
    controller()->animator().setSpeed(ui_.transport->speedSlider().value());
    controller()->animator().setMotion(actions_.actionMotion->isChecked());
}

void GamePage::playSound() {
    if (const auto sound =
            actions_.actionSound->isChecked() ? controller()->soundOfMove() : std::nullopt)
        speaker_->play(*sound, controller()->animator().millisecondsPerMove());
}

void GamePage::teachOnce() {
    const auto wasTaught = settings::wasTaught(controller()->game().info().family);
    if (mode() != Mode::Play || wasTaught.get())
        return;
    // The call is queued because the page passes through Play on its way to the other modes.
    QMetaObject::invokeMethod(
        this,
        [this, wasTaught, game = controller()] {
            if (game != controller() || mode() != Mode::Play || isHidden())
                return;
            wasTaught.set(true);
            ui_.stage->showHowToPlay();
        },
        Qt::QueuedConnection);
}

void GamePage::openGallery() {
    if (gallery_ == nullptr) {
        gallery_ = new Gallery(navigator_.results(), ui_.body);
        ui_.body->addWidget(gallery_);
        connect(gallery_, &Gallery::closed, this, &GamePage::closeGallery);
        connect(gallery_, &Gallery::boardChosen, this, [this](const QString& id) {
            actions_.attempt([&] {
                navigator_.chooseBoard(id);
                closeGallery();
            });
        });
    }
    if (!controller()->timeline().record().isByHand())
        navigator_.pause();
    ui_.body->setCurrentWidget(gallery_);
    gallery_->showBoards(controller()->board());
    refresh();
}

void GamePage::closeGallery() {
    if (!isGalleryOpen())
        return;
    ui_.body->setCurrentWidget(ui_.table);
    boardView().setFocus();
    refresh();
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

void GamePage::focusInEvent(QFocusEvent* /*event*/) {
    boardView().setFocus();
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    event->ignore();
    if (controller() == nullptr)
        return;
    if (event->key() == Qt::Key_Escape) {
        if (isGalleryOpen() || ui_.stage->dismissCard()) {
            event->accept();
            closeGallery();
            return;
        }
        // From the board, Esc goes on to the window, which leaves full screen.
        event->setAccepted(window()->focusWidget() != &boardView());
        navigator_.pause();
        ui_.panels->cancelGrading();
        boardView().setFocus();
        return;
    }
    // Keys that a list or an editor ignores must not become moves.
    const QWidget* focus = window()->focusWidget();
    if (isGalleryOpen() || (focus != nullptr && focus != &boardView() &&
                            (focus->inherits("QAbstractScrollArea") ||
                             focus->inherits("QLineEdit") || focus->inherits("QAbstractSpinBox"))))
        return;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        event->setAccepted(ui_.stage->acceptCard());
    } else if (QAction* action = actions_.forKey(event->key())) {
        event->accept();
        action->trigger();
    }
    if (!event->isAccepted())
        event->setAccepted(controller()->press(QKeyCombination(
            event->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event->key()))));
}

} // namespace warren
