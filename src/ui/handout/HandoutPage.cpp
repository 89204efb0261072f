#include "ui/handout/HandoutPage.h"

#include "core/Settings.h"
#include "ui/common/Announcer.h"
#include "ui/common/Art.h"
#include "ui/common/Notice.h"
#include "ui/common/Theme.h"

#include <QKeyEvent>
#include <QShortcut>

namespace warren {

HandoutPage::HandoutPage(const Handout& handout, QWidget* parent)
    : QWidget(parent), handout_(handout), view_(HandoutView::of(handout)) {
    ui_.setupUi(this);
    setObjectName(handout.facts().name);
    ui_.handoutHome->setIcon(art::symbol("home"));
    ui_.handoutRun->setIcon(art::symbol("run"));
    ui_.handoutTitle->setFont(theme::font(1.25, true));
    ui_.handoutTitle->setText(handout.facts().title);
    ui_.handoutKind->setKind(KindSwitch::Kind::Assignment);
    ui_.handoutBoard->setBoard(&view_->scene());
    ui_.handoutBoard->setStage({8, 8, 8, 8});
    ui_.console->setTakesTyping(view_->calls().isEmpty());
    ui_.halves->setSizes({4500, 5500});
    ui_.codeHalf->setSizes({6300, 3700});
    ui_.fileTabs->setBrief(resourceText("docs/" + handout.facts().manualPage));
    ui_.checklist->setRequirements(handout.facts().requirements);
    ui_.checklist->setUnchecked(tr("These are checked each time you save"));
    connectControls();
    connectFiles();
    clearBoard();
    showState();
}

void HandoutPage::connectControls() {
    for (const HandoutView::Call& call : view_->calls()) {
        auto* button = new RoundButton;
        button->setObjectName(call.method);
        button->setText(call.method + "()");
        button->setToolTip(
            tr("Call %1 (%2)")
                .arg(button->text(), QKeySequence(call.key).toString(QKeySequence::NativeText)));
        if (call.arrow) {
            button->setIcon(art::symbol("arrow", *call.arrow));
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
        connect(button, &RoundButton::clicked, this, [this, call] {
            ui_.handoutBoard->setFocus();
            send(call.method);
        });
        ui_.calls->addWidget(button);
    }
    connect(ui_.handoutRun, &RoundButton::clicked, this, [this] {
        attempt([this] { save(); });
        (view_->calls().isEmpty() ? static_cast<QWidget*>(ui_.console) : ui_.handoutBoard)
            ->setFocus();
    });
    new QShortcut(Qt::Key_F5, this, ui_.handoutRun, &RoundButton::click);
    connect(ui_.handoutHome, &RoundButton::clicked, this, &HandoutPage::homeWanted);
    connect(ui_.handoutKind, &KindSwitch::otherChosen, this, &HandoutPage::playerWanted);
    connect(ui_.handoutSpeed, &QSlider::valueChanged, this, &HandoutPage::applySpeed);
    connect(ui_.console, &Console::typed, this, &HandoutPage::send);
    connect(ui_.checklist, &ChecklistPanel::exampleWanted, this, &HandoutPage::playExample);
    connect(&run_, &LiveRun::event, this, &HandoutPage::enqueue);
    connect(&run_, &LiveRun::failed, this,
            [this](const QString& message) { Notice::of(this).tell(message); });
    connect(&animator_, &Animator::movesDue, this, &HandoutPage::playPictures);
    connect(&animator_, &Animator::progressed, this,
            [this] { view_->scene().setProgress(animator_.progress()); });
}

void HandoutPage::applySpeed() {
    const int speed = ui_.handoutSpeed->value();
    settings::speed().set(speed);
    animator_.setSpeed(speed);
    animator_.setMotion(settings::motion().get());
    const double rate = Animator::movesPerSecond(speed);
    ui_.handoutSpeedLabel->setText(tr("%1 moves a second").arg(rate, 0, 'f', rate < 3 ? 1 : 0));
    ui_.handoutSpeed->setAccessibleName(tr("Speed: %1").arg(ui_.handoutSpeedLabel->text()));
}

void HandoutPage::clearBoard() {
    run_.stop();
    waiting_.clear();
    animator_.stop();
    ui_.console->clear();
    ui_.caption->setText(view_->clear(terms_.level));
    view_->scene().setProgress(1);
}

void HandoutPage::run() {
    clearBoard();
    if (builds_ && isVisible())
        run_.start(handout_, files_, terms_);
}

void HandoutPage::send(const QString& line) {
    if (!run_.isRunning()) {
        run();
        return;
    }
    playPictures(waiting_.size() + 1);
    run_.send(line);
}

void HandoutPage::enqueue(const RunEvent& event) {
    waiting_.enqueue(event);
    if (!animator_.isActive())
        playPictures(1);
}

void HandoutPage::playPictures(qsizetype count) {
    while (count > 0 && !waiting_.isEmpty()) {
        const RunEvent event = waiting_.dequeue();
        count -= event.kind == RunEvent::Kind::Shown ? 1 : 0;
        play(event);
    }
    if (count == 0)
        animator_.start();
    else
        animator_.stop();
    view_->scene().setProgress(animator_.progress());
}

void HandoutPage::play(const RunEvent& event) {
    ui_.console->add(event);
    if (event.kind == RunEvent::Kind::Shown)
        ui_.caption->setText(view_->show(event.picture));
    else if (event.kind == RunEvent::Kind::Complaint || event.kind == RunEvent::Kind::Solved)
        ui_.caption->setText(event.text);
    else
        return;
    Announcer::announce(ui_.caption);
}

void HandoutPage::playExample(const Finding& finding) {
    clearBoard();
    ui_.console->remark(tr("The example for \"%1\":").arg(finding.name));
    for (const RunEvent& event : finding.example)
        enqueue(event);
}

void HandoutPage::keyPressEvent(QKeyEvent* event) {
    // Keys that the editor or the checklist ignored also arrive here, and must not move the player.
    const bool isForGame = !ui_.codeHalf->isAncestorOf(focusWidget());
    for (const HandoutView::Call& call : view_->calls()) {
        if (isForGame && event->key() == call.key) {
            send(call.method);
            return;
        }
    }
    event->ignore();
}

void HandoutPage::focusInEvent(QFocusEvent* /*event*/) {
    (ui_.beginning->isHidden() ? ui_.fileTabs->currentWidget() : ui_.useSkeleton)->setFocus();
}

void HandoutPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    ui_.handoutSpeed->setValue(settings::speed().valueOr(Animator::defaultSpeed));
    applySpeed();
    run();
}

void HandoutPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        clearBoard();
}

} // namespace warren
