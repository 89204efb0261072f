#include "ui/class/SideBySide.h"

#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/class/StudentPlayer.h"
#include "ui/common/Art.h"
#include "ui/common/Screen.h"
#include "ui/common/Theme.h"
#include "ui/page/GameParts.h"

#include <QShortcut>

namespace warren {

SideBySide::SideBySide(Markbook book, Anonymizer anonymizer, bool confined,
                       std::pair<int, int> students, QWidget* parent)
    : QDialog(parent, Qt::Window), book_(std::move(book)), anonymizer_(std::move(anonymizer)),
      confined_(confined) {
    ui_.setupUi(this);
    fitOnScreen(*this);
    seats_ = {{{ui_.leftPlayer, ui_.leftBoard, ui_.leftSummary},
               {ui_.rightPlayer, ui_.rightBoard, ui_.rightSummary}}};
    const GameType& game = *task().game;
    QList<int> playable;
    for (int index = 0; index < book_.students.size(); ++index)
        if (book_.students.at(index).result->hasRun())
            playable.append(index);
    std::ranges::sort(playable, [this](int a, int b) {
        return QVariant::compare(anonymizer_.rankOf(book_.students.at(a)),
                                 anonymizer_.rankOf(book_.students.at(b))) ==
               QPartialOrdering::Less;
    });
    for (Half& half : seats_) {
        for (const int index : std::as_const(playable))
            half.player->addItem(anonymizer_.nameOf(book_.students.at(index)), index);
        for (const QString& name : game.info().players)
            half.player->addItem(name);
        const int wanted =
            half.player->findData(&half == seats_.data() ? students.first : students.second);
        half.player->setCurrentIndex(wanted >= 0 ? wanted : half.player->count() - 1);
        half.player->setFont(theme::font(1.3, true));
        half.summary->setFont(theme::font(1.2));
        half.scene = partsOf(game).makeView();
        half.board->setStage({8, 8, 8, 8});
        connect(half.player, &QComboBox::activated, this, [this] { play(board_); });
    }
    animator_.setMotion(settings::motion().get());
    connect(ui_.bothSpeed, &QSlider::valueChanged, &animator_, &Animator::setSpeed);
    ui_.bothSpeed->setValue(settings::speed().valueOr(Animator::defaultSpeed));
    connect(&animator_, &Animator::progressed, this, &SideBySide::draw);
    connect(&animator_, &Animator::movesDue, this, [this](int count) {
        if (position_ >= ui_.bothTimeline->maximum())
            setRunning(false);
        seek(position_ + count);
    });
    connect(ui_.bothTimeline, &QSlider::valueChanged, this, [this](int position) {
        if (position == position_)
            return;
        setRunning(false);
        seek(position);
    });
    connect(ui_.playBoth, &RoundButton::clicked, this, [this] {
        setRunning(!animator_.isActive());
        seek(!animator_.isActive() ? position_
                                   : position_ % std::max(1, ui_.bothTimeline->maximum()) + 1);
    });
    connect(new QShortcut(tr("F5"), this), &QShortcut::activated, ui_.playBoth,
            &RoundButton::click);
    connect(ui_.nextBoard, &RoundButton::clicked, this,
            [this] { play(task().batch(book_.seed).boardOf(++game_)); });
    connect(ui_.sharedBoard, &QLineEdit::returnPressed, this, [this, &game] {
        ui_.notice->runUserAction([&] {
            const Board board = catalog::boardWithId(ui_.sharedBoard->text().trimmed());
            if (&catalog::gameOf(board) != &game)
                throw InputError(tr("That is not a board of %1.").arg(game.info().title));
            play(board);
        });
    });
    connect(&task_, &Task::failed, this,
            [this](const QString& message) { ui_.notice->tell(message); });
    ui_.playBoth->setFocus();
    play(task().batch(book_.seed).boardOf(0));
}

SideBySide::~SideBySide() {
    for (const Half& half : seats_)
        half.board->setScene(nullptr);
}

PlayerChoice SideBySide::playerIn(const Half& half) const {
    if (const QVariant index = half.player->currentData(); index.isValid()) {
        const Student& student = book_.students[index.toInt()];
        if (const auto source = sourceOf(student, book_.assignment, anonymizer_))
            return playerOf(student, *source, anonymizer_, confined_);
    }
    return PlayerChoice::builtIn(half.player->currentText());
}

void SideBySide::play(const Board& board) {
    board_ = board;
    setRunning(false);
    ui_.notice->hide();
    ui_.sharedBoard->setText(board.id);
    for (const Half& half : seats_)
        half.summary->setText(tr("Getting ready…"));
    task_.start([this, board, task = task(), confined = confined_,
                 players = std::array{playerIn(seats_[0]), playerIn(seats_[1])}](
                    const Cancel& cancel, const Task::Post&) -> Task::Callback {
        const auto opponent = task.buildOpponent(confined, cancel);
        std::array<std::shared_ptr<Timeline>, 2> games;
        for (const int side : {0, 1})
            games[side] = std::make_shared<Timeline>(
                catalog::replay(players[side]
                                    .make(catalog::gameOf(board), cancel, Tracing::Off)
                                    .facing(opponent)
                                    .play(board, cancel)));
        return [this, games] {
            for (const int side : {0, 1})
                seats_[side].timeline = games[side];
            position_ = 0;
            ui_.bothTimeline->setValue(0);
            ui_.bothTimeline->setMaximum(std::max(games[0]->length(), games[1]->length()));
            seek(0);
            for (const Half& half : seats_)
                half.board->setBoard(half.scene.get());
            setRunning(true);
        };
    });
}

void SideBySide::setRunning(bool running) {
    running = running && timeline(0) != nullptr;
    running ? animator_.start() : animator_.stop();
    ui_.playBoth->setText(running ? tr("Pause") : tr("Play"));
    ui_.playBoth->setIcon(art::symbol(running ? "stop" : "run"));
}

void SideBySide::seek(int position) {
    if (timeline(0) == nullptr)
        return;
    position_ = std::clamp(position, 0, ui_.bothTimeline->maximum());
    ui_.bothTimeline->setValue(position_);
    for (Half& half : seats_) {
        Timeline& game = *half.timeline;
        game.seek(position_);
        half.scene->showPosition(game, BoardScene::Sight::Everything);
        half.summary->setText(game.atEnd() && game.record().fault ? tr("The program failed.")
                                                                  : game.summary());
    }
    draw();
}

void SideBySide::draw() {
    for (const Half& half : seats_) {
        // The shorter game rests at its end.
        const bool isMoving = animator_.isActive() && position_ <= half.timeline->length();
        half.scene->setFlourish(isMoving ? 0 : 1);
        half.scene->setProgress(isMoving ? animator_.progress() : 1);
    }
}

} // namespace warren
