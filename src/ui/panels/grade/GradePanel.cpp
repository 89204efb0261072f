#include "ui/panels/grade/GradePanel.h"

#include "games/Catalog.h"
#include "grading/reports/GradeReport.h"
#include "ui/common/Announcer.h"
#include "ui/common/Notice.h"
#include "ui/common/Theme.h"

#include <QKeyEvent>

namespace warren {
namespace {

/// The first entries of the "compared with" list.
enum { LastVersion, Nobody, FirstPlayer };

void showLines(QLabel& label, QStringList lines) {
    lines.removeAll(QString());
    label.setText(lines.join('\n'));
    label.setVisible(!lines.isEmpty());
}

} // namespace

GradePanel::GradePanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.score->setFont(theme::font(3.2, true));
    ui_.score->setMinimumWidth(ui_.score->fontMetrics().horizontalAdvance("00.00%"));
    setTerms(nullptr);
    ui_.disclosed->hide();
    connect(ui_.moreDetails, &QToolButton::toggled, this, [this](bool isOpen) {
        ui_.disclosed->setVisible(isOpen);
        ui_.moreDetails->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    });
    connect(ui_.start, &RoundButton::clicked, this,
            [this] { task_.isRunning() ? cancel() : start(); });
    connect(ui_.askCoach, &RoundButton::clicked, this, &GradePanel::coachWanted);
    connect(&task_, &Task::runningChanged, this, [this] {
        ui_.start->setText(task_.isRunning() ? tr("Cancel") : tr("Grade"));
        ui_.progress->reset();
    });
    connect(&task_, &Task::failed, this, [this](const QString& message) {
        showNothing(tr("It could not be graded."), message.section('\n', 0, 0));
    });
    connect(ui_.losses, &LossGallery::gameChosen, this,
            [this](const Board& board, const std::optional<Record>& kept) {
                Q_EMIT gameChosen(board, graded_[game_].player.withFixedGame(kept),
                                  graded_[game_].opponent);
            });
}

void GradePanel::setGame(const Board& board, const PlayerChoice& current, const QString& program,
                         LossGallery::MakeView makeView) {
    const GameType& game = catalog::gameOf(board);
    const bool isNewGame = std::exchange(game_, &game) != &game;
    const bool isNewPlayer = current_.id != current.id;
    if (std::exchange(program_, program) != program)
        versions_.clear();
    board_ = board;
    current_ = current;
    makeView_ = makeView;
    if (isNewGame) {
        task_.cancel();
        showNothing({}, tr("Press Grade to play many games. You will see how often the player "
                           "wins, and why it loses."));
        ui_.against->clear();
        ui_.batch->setBoardSize(game.info().defaultSize);
        if (const auto& last = graded_[game_].grading)
            showGrading(*last, true);
    }
    const bool followsBoard = (isNewPlayer || isNewGame) && !current.id.isPerson();
    listPlayers(followsBoard ? current.id.name() : ui_.graded->currentData().toString(),
                ui_.against->currentData().toString());
}

void GradePanel::listPlayers(const QString& graded, const QString& against) {
    const bool isAgainstNobody = against.isEmpty() && ui_.against->currentIndex() == Nobody;
    QList<PlayerChoice> offered;
    for (const QString& name : game_->info().players)
        offered.append(PlayerChoice::builtIn(name));
    offered += versions_ + QList<PlayerChoice>{PlayerChoice::program(program_), current_};
    players_.clear();
    ui_.graded->clear();
    ui_.against->clear();
    ui_.against->addItems({tr("its last version, if any"), tr("nobody")});
    for (const PlayerChoice& player : offered) {
        const QString& name = player.id.name();
        if (name.isEmpty() || ui_.graded->findData(name) >= 0)
            continue;
        players_.append(player);
        ui_.graded->addItem(labelOfPlayer(name), name);
        ui_.against->addItem(labelOfPlayer(name), name);
    }
    const int found = ui_.graded->findData(graded);
    ui_.graded->setCurrentIndex(found >= 0 ? found : ui_.graded->count() - 1);
    ui_.against->setCurrentIndex(
        isAgainstNobody ? Nobody : std::max<int>(LastVersion, ui_.against->findData(against)));
}

void GradePanel::setTerms(const CodeTerms* terms) {
    terms_ = terms == nullptr ? std::nullopt : std::optional(*terms);
    ui_.batch->setVisible(terms == nullptr);
    ui_.setGames->setVisible(terms != nullptr);
    if (terms == nullptr)
        return;
    const Batch batch = std::get<PlayerTask>(terms->assignment.task).batch(Batch::practiceSeed);
    ui_.setGames->setText(tr("As the assignment sets it: %1. Games: %2.")
                              .arg(batch.boardsText(), grouped(batch.games)));
}

GradeRequest GradePanel::requestAsChosen() const {
    GradeRequest request{terms_ ? terms_->assignment : ui_.batch->assignment(*game_),
                         terms_ ? Batch::practiceSeed : ui_.batch->seed(),
                         players_[ui_.graded->currentIndex()]};
    const int against = ui_.against->currentIndex();
    request.isAgainstLastVersion = against == LastVersion;
    if (against >= FirstPlayer)
        request.against = players_[against - FirstPlayer];
    request.opponent = effectiveOpponent(*request.assignment.info().game,
                                         terms_ ? terms_->opponent : opponent_, false);
    if (!terms_)
        request.board = board_;
    request.historyPath = program_;
    for (const PlayerChoice& version :
         versions_ + QList<PlayerChoice>{PlayerChoice::program(program_)})
        request.inHistory.append(version.id);
    return request;
}

void GradePanel::compare(const PlayerChoice& one, const PlayerChoice& other) {
    versions_ = {one, other};
    listPlayers(one.id.name(), other.id.name());
    start();
}

void GradePanel::start() {
    GradeRequest request;
    if (!Notice::of(this).attempt([&] { request = requestAsChosen(); }))
        return;
    Q_EMIT aboutToGrade();
    graded_[game_] = {request.player, request.opponent};
    showNothing(request.player.id.isProgram() ? tr("Building…") : tr("Starting…"), {});
    task_.start([this, request](const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        const ComparedGrade games = request.run(
            cancel,
            [&](const ComparedGrade& soFar) { post([this, soFar] { showGrading(soFar, false); }); },
            [&](const QString& warning) {
                post([this, warning] { Notice::of(this).tell(warning); });
            });
        return [this, games] {
            graded_[game_].grading = games;
            showGrading(games, true);
            Announcer::announce(ui_.headline);
            Q_EMIT graded();
        };
    });
}

void GradePanel::cancel() {
    if (task_.isRunning()) {
        const bool hasGames = !ui_.glance->isHidden();
        ui_.headline->setText(hasGames ? ui_.headline->text() : QString());
        ui_.scoreCaption->setText(tr("an estimate"));
        showLines(*ui_.details, {hasGames ? tr("Cancelled. These are the games played until then.")
                                          : tr("Cancelled.")});
    }
    task_.cancel();
    ui_.ladder->stopGrading();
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
    showLines(*ui_.details, {details});
    ui_.ladder->stopGrading();
    ui_.losses->reset(makeView_);
    for (QWidget* part : std::initializer_list<QWidget*>{ui_.glance, ui_.chart, ui_.heatMap,
                                                         ui_.losses, ui_.checks, ui_.askCoach})
        part->hide();
}

void GradePanel::showGrading(const ComparedGrade& grading, bool isFinished) {
    const Grade& grade = grading.grade;
    if (!isFinished)
        ui_.progress->setValue(
            static_cast<int>(ui_.progress->maximum() * grade.games / grade.batch.games));
    showWords(grading, isFinished);
    ui_.ladder->setGrade(grade, isFinished, graded_[game_].opponent);
    ui_.glance->show();
    ui_.askCoach->setVisible(isFinished &&
                             graded_[game_].player.id == PlayerId::program(program_) &&
                             game_->coaching() != nullptr &&
                             (!terms_ || terms_->assignment.coach != Assignment::Coach::Off));
    ui_.chart->setPlot(
        grade.scoring().plot(grade, grading.comparison ? &grading.comparison->other : nullptr));
    ui_.chart->show();
    ui_.heatMap->setGrade(grade);
    ui_.losses->setGrading(grading);
    ui_.losses->setVisible(!ui_.losses->isEmpty());
}

void GradePanel::showWords(const ComparedGrade& grading, bool isFinished) {
    const Grade& grade = grading.grade;
    const double share = GradeSummary::of(grade).share;
    const QString measure =
        grade.efficiency ? tr("efficiency") : grade.scoring().terms().winsLabel.toLower();
    ui_.score->setText(isFinished ? percent(share) : roughly(share));
    ui_.scoreCaption->setText(isFinished ? measure : tr("%1 so far").arg(measure));
    ui_.headline->setText(tr("%1 on %2. %3")
                              .arg(labelOfPlayer(grade.player),
                                   excerpt(GradeSummary::of(grade).boards, 90),
                                   headlineOf(grading)));
    const QString terms =
        terms_ ? tr("On these games, its mark is %1 out of %2.")
                     .arg(markOf(Result::of(grading), terms_->assignment.scheme).value_or(0))
                     .arg(terms_->assignment.scheme.automaticPoints())
        : grade.batch.levels.isEmpty()
            ? QString()
            : tr("It is written for this board, so it is graded on this one alone.");
    showLines(*ui_.details,
              QStringList{terms, grade.scoring().spending(grade),
                          grading.comparison ? verdictOf(*grading.comparison) : QString()} +
                  warningsOf(grade));
    showLines(*ui_.checks, QStringList(likelyRangeOf(grade)) + checksOf(grade));
}

} // namespace warren
