#include "ui/panels/grade/GradePanel.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "grading/batch/Grader.h"
#include "grading/reports/GradeReport.h"
#include "ui/common/Announcer.h"
#include "ui/common/Notice.h"

#include <QKeyEvent>
#include <QThread>

namespace warren {
namespace {

enum { PreviousVersion, Nobody, FirstBuiltIn };

bool isSameBuild(const Contestant& a, const Contestant& b) {
    return a.program()->launch.folder == b.program()->launch.folder;
}

} // namespace

GradePanel::GradePanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    connect(ui_.start, &QPushButton::clicked, this,
            [this] { task_.isRunning() ? cancel() : start(); });
    connect(&task_, &Task::runningChanged, this, [this] {
        ui_.start->setText(task_.isRunning() ? tr("Cancel") : tr("Grade"));
        ui_.progress->reset();
    });
    connect(&task_, &Task::failed, this, [this](const QString& message) {
        showNothing(tr("It could not be graded."), message.section('\n', 0, 0));
    });
    connect(ui_.losses, &LossList::gameChosen, this, [this](const QString& id) {
        Q_EMIT gameChosen({id}, graded_[game_].first.keeping(ui_.losses->keptGame(id)));
    });
}

void GradePanel::setGame(const Board& board, const PlayerChoice& current, const QString& program) {
    const GameType& game = catalog::gameOf(board);
    const GameInfo& info = game.info();
    const bool isNewGame = std::exchange(game_, &game) != &game;
    if (isNewGame) {
        task_.cancel();
        showNothing({}, tr("Grading plays a batch of games, and shows how the player did and why "
                           "it lost. The same seed gives the same games."));
        ui_.against->clear();
        ui_.against->addItems(QStringList{tr("its last version, if any"), tr("nobody")} +
                              info.players);
        ui_.batch->setBoardSize(info.usualSize);
        if (const auto& last = graded_[game_].second)
            showGrading(*last);
    }

    const bool followsBoard =
        (std::exchange(playing_, current.id.name()) != current.id.name() || isNewGame) &&
        !current.id.isPerson();
    const QString chosen = followsBoard ? current.id.name() : ui_.graded->currentData().toString();
    QStringList names = info.players + QStringList{program, current.id.name()};
    names.removeAll(QString());
    names.removeDuplicates();
    players_.clear();
    ui_.graded->clear();
    for (const QString& name : names) {
        players_.append(name == current.id.name() && name != program
                            ? current
                            : PlayerChoice::of(info.playerNamed(name)));
        ui_.graded->addItem(labelOfPlayer(name), name);
    }
    ui_.graded->setCurrentIndex(
        static_cast<int>(names.contains(chosen) ? names.indexOf(chosen) : names.size() - 1));
}

void GradePanel::start() {
    Batch batch;
    if (!Notice::of(this).attempt([&] { batch = ui_.batch->batch(*game_); }))
        return;
    Q_EMIT aboutToGrade();
    const PlayerChoice choice = players_[ui_.graded->currentIndex()];
    graded_[game_] = {choice, std::nullopt};
    const int against = ui_.against->currentIndex();
    showNothing(tr("Starting…"), {});
    task_.start([=, this, older = versions_[choice.id.name()]](
                    const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        const Contestant player = choice.make(*batch.game, cancel, Tracing::Off);
        std::vector<Contestant> versions{player};
        std::copy_if(older.begin(), older.end(), std::back_inserter(versions),
                     [&](const Contestant& old) { return !isSameBuild(old, player); });
        std::optional<Contestant> other;
        if (against >= FirstBuiltIn)
            other.emplace(*batch.game, against - FirstBuiltIn);
        else if (against == PreviousVersion && versions.size() > 1)
            other.emplace(*batch.game, tr("the last version"), *versions[1].program());
        const Grading result = Grader(batch, QThread::idealThreadCount(), cancel)
                                   .grade(player, other, [&](const Grading& soFar) {
                                       post([this, soFar] { showGrading(soFar); });
                                   });
        return [=, this] {
            if (player.program() != nullptr)
                versions_[choice.id.name()] = {versions.begin(),
                                               versions.begin() +
                                                   std::min<qsizetype>(2, std::ssize(versions))};
            graded_[game_].second = result;
            showGrading(result);
            Announcer::announce(ui_.headline);
        };
    });
}

void GradePanel::cancel() {
    if (task_.isRunning())
        ui_.details->setText(tr("Cancelled. These are the games played until then."));
    task_.cancel();
}

void GradePanel::offerRescue(QAction* action) {
    if (action != nullptr)
        ui_.rescue->setDefaultAction(action);
    ui_.rescue->setVisible(action != nullptr);
}

void GradePanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        start();
    else
        event->ignore();
}

void GradePanel::showNothing(const QString& headline, const QString& details) {
    ui_.headline->setText(headline);
    ui_.details->setText(details);
    for (QWidget* part : std::initializer_list<QWidget*>{ui_.chart, ui_.heatMap, ui_.losses})
        part->hide();
}

void GradePanel::showGrading(const Grading& grading) {
    const Grade& grade = grading.grade;
    ui_.progress->setValue(
        static_cast<int>(ui_.progress->maximum() * grade.games / grade.batch.games));
    ui_.headline->setText(
        tr("%1 at %2. %3")
            .arg(labelOfPlayer(grade.player), sizeText(grade.batch.size), headlineOf(grade)));
    QStringList details =
        QStringList{grade.scoring().spending(grade), checksOf(grade).join(". "),
                    grading.comparison ? verdictOf(*grading.comparison) : QString()} +
        warningsOf(grade);
    details.removeAll(QString());
    ui_.details->setText(details.join('\n'));
    ui_.chart->setPlot(
        grade.scoring().plot(grade, grading.comparison ? &grading.comparison->other : nullptr));
    ui_.chart->show();
    ui_.heatMap->setGrade(grade);
    ui_.losses->setGrading(grading);
    ui_.losses->setVisible(!grade.losses.empty() || grading.comparison);
}

} // namespace warren
