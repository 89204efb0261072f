#include "ui/league/Final.h"

#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/common/Theme.h"
#include "ui/league/StandingsTable.h"
#include "ui/page/GameParts.h"

#include <QShortcut>

namespace warren {

Final::Final(std::vector<Record> hunts, const std::array<QString, 2>& names, QWidget* parent)
    : QDialog(parent, Qt::Window), hunts_(std::move(hunts)),
      controller_(partsOf(League::gameOf(League::Rabbits)).makeController()) {
    ui_.setupUi(this);
    for (const Record& hunt : hunts_)
        escapes_.push_back(catalog::replay(hunt).end().outcome().won);
    QPalette dark = palette();
    dark.setColor(QPalette::Window, controller_->view().backdrop().darker(140));
    setPalette(dark);
    const std::array labels{ui_.finalRabbit, ui_.finalFox};
    for (const League::Side side : League::sides) {
        labels[side]->setText(names[side]);
        setTextColour(*labels[side], colourOf(side).lighter(130));
    }
    setTextColour(*ui_.finalScore, Qt::white);
    setTextColour(*ui_.finalKeys, Qt::lightGray);
    ui_.finalStage->setPresenting(true);
    controller_->animator().setMotion(settings::motion().get());
    changeSpeed(0);

    bind({Qt::Key_Space, Qt::Key_Return, Qt::Key_F5}, [this] { advance(); });
    // A presenter's remote sends the page keys.
    bind({Qt::Key_Right, Qt::Key_PageDown}, [this] {
        controller_->timeline().atEnd() ? advance()
                                        : controller_->seek(controller_->timeline().length());
    });
    bind({Qt::Key_Left, Qt::Key_PageUp}, [this] { play(std::max(0, current_ - 1)); });
    bind({Qt::Key_Up}, [this] { changeSpeed(10); });
    bind({Qt::Key_Down}, [this] { changeSpeed(-10); });
    connect(&next_, &QAction::triggered, this,
            [this] { isLast() ? accept() : play(current_ + 1); });
    play(0);
    ui_.finalStage->setController(*controller_);
    connect(controller_.get(), &GameController::changed, this, &Final::refresh);
    refresh();
}

Final::~Final() {
    controller_->disconnect(this);
    delete ui_.finalStage;
}

void Final::bind(const QList<QKeySequence>& keys, const std::function<void()>& action) {
    for (const QKeySequence& key : keys)
        new QShortcut(key, this, action);
}

void Final::play(int hunt) {
    current_ = hunt;
    controller_->open(catalog::replay(hunts_[hunt]), {});
    controller_->run();
}

void Final::advance() {
    if (controller_->isAtEnding() && !isLast())
        play(current_ + 1);
    else if (controller_->isRunning())
        controller_->stop();
    else if (!controller_->isAtEnding())
        controller_->run();
}

void Final::changeSpeed(int by) {
    speed_ = std::clamp(speed_ + by, 0, 100);
    controller_->animator().setSpeed(speed_);
}

void Final::refresh() {
    const int decided = current_ + (controller_->ending() ? 1 : 0);
    const auto escapes = std::count(escapes_.begin(), escapes_.begin() + decided, true);
    ui_.finalScore->setText(QString("%1 : %2").arg(escapes).arg(decided - escapes));
    ui_.finalStage->setTally(tr("Hunt %1 of %2").arg(current_ + 1).arg(hunts_.size()));
    ui_.finalStage->refresh({{{isLast() ? tr("Close") : tr("Next Hunt"), &next_}}});
}

void Final::resizeEvent(QResizeEvent* /*event*/) {
    const double scale = std::max(1.0, std::min(width() / 1024.0, height() / 600.0));
    for (QLabel* label : {ui_.finalRabbit, ui_.finalScore, ui_.finalFox})
        label->setFont(theme::font(2.2 * scale, true));
    ui_.finalKeys->setFont(theme::font(scale));
}

} // namespace warren
