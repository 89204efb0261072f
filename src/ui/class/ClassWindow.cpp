#include "ui/class/ClassWindow.h"

#include "platform/System.h"
#include "ui/class/SideBySide.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Screen.h"
#include "ui/common/Theme.h"
#include "ui/handout/HandoutPage.h"
#include "ui/league/LeagueWindow.h"
#include "ui_HandoutReview.h"

#include <QDir>
#include <QDropEvent>

namespace warren {

ClassWindow::ClassWindow(QWidget* parent) : QMainWindow(parent) {
    ui_.setupUi(this);
    fitOnScreen(*this);
    ui_.markingTitle->setFont(theme::font(1.3, true));
    for (QLabel* faint : {ui_.terms, ui_.savedIn})
        faint->setForegroundRole(QPalette::PlaceholderText);
    for (const auto& [button, menu] :
         {std::pair{ui_.addWork, ui_.menuAdd}, {ui_.sendBack, ui_.menuSend}})
        connect(button, &RoundButton::clicked, this, [button = button, menu = menu] {
            menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        });
    connectInputs();
    connectJudging();
    connectOutputs();
    on(ui_.actionHideNames, [this] {
        ui_.notice->hide();
        delete playWindow_;
        refresh();
    });
    on(ui_.actionSideBySide, [this] { showSideBySide(); });
    on(ui_.actionLeague, [this] { showLeague(); });
    on(ui_.actionTeacherHelp, [this] { Q_EMIT helpWanted(); });
    connect(ui_.classTabs, &QTabWidget::currentChanged, this,
            [this] { ui_.pairsPage->showPairOf(ui_.studentsPage->current()); });
    connect(ui_.stopOrResume, &QPushButton::clicked, this,
            [this] { document_->isGrading() ? document_->stop() : document_->grade(); });
    const StudentPanel* panel = &ui_.studentsPage->panel();
    connect(panel, &StudentPanel::gameChosen, this, &ClassWindow::gameChosen);
    connect(panel, &StudentPanel::handoutChosen, this, &ClassWindow::showHandout);
    connect(&task_, &Task::runningChanged, this, &ClassWindow::showState);
    connect(&task_, &Task::failed, this,
            [this](const QString& message) { ui_.notice->tell(message); });
    refresh();
}

ClassWindow::~ClassWindow() {
    if (document_) {
        document_->disconnect(this);
        document_->history().disconnect(this);
        ui_.notice->attempt([this] { document_->file().flush(); });
    }
    ui_.studentsPage->showClass(nullptr, {});
}

void ClassWindow::on(QAction* trigger, const std::function<void()>& action) {
    connect(trigger, &QAction::triggered, this,
            [this, action] { ui_.notice->runUserAction(action); });
}

void ClassWindow::connectJudging() {
    StudentsPage& page = *ui_.studentsPage;
    const auto onStudents = [&](QAction* trigger, const std::function<void()>& action) {
        on(trigger, [this, action] {
            ui_.classTabs->setCurrentWidget(ui_.studentsPage);
            action();
        });
    };
    on(ui_.actionUndoChange, [this] { document_->history().undo(); });
    on(ui_.actionRedoChange, [this] { document_->history().redo(); });
    onStudents(ui_.actionNextStudent, [&page] { page.step(1); });
    onStudents(ui_.actionPreviousStudent, [&page] { page.step(-1); });
    onStudents(ui_.actionNextDoubt, [this, &page] {
        if (!page.selectNextInDoubt())
            ui_.notice->tell(tr("Nobody is left to look at."));
    });
    onStudents(ui_.actionSetMark, [&page] { page.panel().judgement().focusMark(); });
    onStudents(ui_.actionComment, [&page] { page.panel().judgement().focusComment(); });
    onStudents(ui_.actionExcuse, [&page] { page.panel().judgement().toggleExcused(); });
    onStudents(ui_.actionCorrect, [&page] { page.panel().showCode().correct(); });
    onStudents(ui_.actionNextFile, [&page] { page.panel().showCode().readNextFile(); });
    onStudents(ui_.actionLineComment, [&page] { page.panel().showCode().comment(); });
    onStudents(ui_.actionOverturn, [&page] { page.panel().overturn(); });
    onStudents(ui_.actionAddRubricItem, [&page] { page.rubric().addItem(); });
    onStudents(ui_.actionGoToRubric, [&page] { page.rubric().focusItems(); });
    on(ui_.actionFinishRubric, [this, &page] {
        // A rubric that is out of sight is shown, and not finished.
        if (ui_.classTabs->currentWidget() == &page)
            page.finishAndStep();
        ui_.classTabs->setCurrentWidget(&page);
    });
    ui_.actionFinishRubric->setShortcuts(
        {ui_.actionFinishRubric->shortcut(), Qt::CTRL | Qt::Key_Enter});
    on(ui_.actionZeroMissing, [this] {
        QStringList passedOver;
        document_->change(tr("Zeros for Missing Work"),
                          [&](Markbook& book) { passedOver = book.zeroMissing(); });
        if (!passedOver.isEmpty())
            ui_.notice->tell(
                tr("No 0 was given to %1, who may be behind a group’s work or work that matches "
                   "nobody. Say whose that work is, or choose No group on each student’s row.")
                    .arg(anonymizer_.isHiding() ? tr("some students")
                                                : abbreviatedList(passedOver)));
    });
    on(ui_.actionRetry, [this] { document_->retry(book().budget); });
}

void ClassWindow::refresh() {
    const bool isOpen = document_ != nullptr;
    anonymizer_ =
        isOpen && ui_.actionHideNames->isChecked() ? Anonymizer::hiding(book()) : Anonymizer();
    ui_.classPages->setCurrentWidget(isOpen ? ui_.markingPage : ui_.welcome);
    ui_.studentsPage->showClass(document_.get(), anonymizer_);
    ui_.pairsPage->showClass(isOpen ? book() : Markbook(), anonymizer_);
    setWindowTitle(isOpen ? tr("%1 – Marking").arg(book().assignment.heading())
                          : tr("Set and Mark Work"));
    showState();
    if (!isOpen)
        return;
    const Assignment& assignment = book().assignment;
    ui_.markingTitle->setText(assignment.heading());
    ui_.terms->setText(
        tr("%1%2; out of %3; from %4")
            .arg(assignment.title.isEmpty() ? QString() : assignment.info().subject + ", ",
                 assignment.terms(book().seed), pointsText(assignment.scheme.points),
                 book().layout->title));
    ui_.terms->setToolTip(book().contents);
    qsizetype flagged = 0;
    if (book().similarity)
        for (const Similarity::Group& group : book().similarity->groups())
            flagged += group.students.size();
    ui_.classTabs->setTabText(0, tr("Students (%1)").arg(book().students.size()));
    ui_.classTabs->setTabText(1, flagged > 0 ? tr("Alike (%1 flagged)").arg(flagged) : tr("Alike"));
}

void ClassWindow::showState() {
    const bool isOpen = document_ != nullptr;
    for (QAction* action :
         ui_.menuJudge->actions() + ui_.menuAdd->actions() + ui_.menuShow->actions() +
             QList<QAction*>{ui_.actionSaveMarking, ui_.actionTerms, ui_.menuAdd->menuAction(),
                             ui_.actionReadGradebook, ui_.menuLayout->menuAction(), ui_.actionRetry,
                             ui_.actionCloseMarking})
        action->setEnabled(isOpen);
    for (QAction* action : ui_.menuSend->actions())
        action->setEnabled(isOpen && !isBusy());
    task_.isRunning() ? setCursor(Qt::BusyCursor) : unsetCursor();
    if (!isOpen)
        return;
    const QList<Student>& students = book().students;
    const QUndoStack& history = document_->history();
    ui_.sendBack->setEnabled(!isBusy());
    ui_.actionUndoChange->setEnabled(history.canUndo());
    ui_.actionRedoChange->setEnabled(history.canRedo());
    ui_.actionUndoChange->setText(tr("&Undo %1").arg(history.undoText()).trimmed());
    ui_.actionRedoChange->setText(tr("&Redo %1").arg(history.redoText()).trimmed());
    ui_.actionSideBySide->setEnabled(!book().assignment.info().baselines.isEmpty());
    ui_.actionLeague->setEnabled(std::ranges::any_of(League::sides, [this](League::Side side) {
        return book().assignment.info().game == &League::gameOf(side);
    }));
    ui_.actionZeroMissing->setEnabled(std::ranges::any_of(students, &Student::isMissing));
    ui_.actionRetry->setEnabled(std::ranges::any_of(
        students, [](const Student& student) { return student.result->isWorthRetrying(); }));
    for (QAction* action :
         {ui_.actionSetMark, ui_.actionComment, ui_.actionExcuse, ui_.actionCorrect,
          ui_.actionLineComment, ui_.actionOverturn, ui_.actionAddRubricItem})
        action->setEnabled(!anonymizer_.isHiding());
    for (QAction* action : {ui_.actionGoToRubric, ui_.actionFinishRubric})
        action->setEnabled(!anonymizer_.isHiding() && !book().assignment.scheme.rubric.isEmpty());
    ui_.classProgress->setVisible(!document_->isComplete());
    ui_.classProgress->setMaximum(static_cast<int>(students.size()));
    ui_.classProgress->setValue(static_cast<int>(students.size() - book().waitingCount()));
    ui_.stopOrResume->setVisible(!document_->isComplete());
    ui_.stopOrResume->setText(document_->isGrading() ? tr("Stop") : tr("Resume"));
    const MarkingAutosaver& file = document_->file();
    const QString home = QDir::homePath() + '/';
    ui_.savedIn->setText(
        (file.isSaved() ? tr("Saved in %1") : tr("Not yet saved in %1"))
            .arg(QDir::toNativeSeparators(
                QString(file.path()).replace(home, platform::isWindows ? home : "~/"))));
}

void ClassWindow::showWarnings() {
    if (anonymizer_.isHiding())
        return;
    const Report& report = document_->report();
    const qint64 more = std::min(Markbook::mostBudget, 4 * book().secondsAllowed());
    if (std::ranges::any_of(book().students, [](const Student& student) {
            return student.result->status == Result::Status::OverBudget;
        }))
        ui_.notice->offer(report.unmarked(), tr("Allow each %1 minutes").arg((more + 59) / 60),
                          [this, more] { document_->retry(more); });
    for (const QString& warning : {report.unmarked(), report.seedWarning()})
        if (!warning.isEmpty())
            ui_.notice->add(warning);
}

void ClassWindow::showSideBySide() {
    if (!document_->mayRunCode())
        return;
    const std::pair withBest(ui_.studentsPage->current(), -1);
    delete playWindow_;
    playWindow_ = new SideBySide(
        book(), anonymizer_, document_->isConfined(),
        ui_.pairsPage->isVisible() ? ui_.pairsPage->current().value_or(withBest) : withBest, this);
    playWindow_->setAttribute(Qt::WA_DeleteOnClose);
    playWindow_->show();
}

void ClassWindow::showLeague() {
    task_.start([this, marked = book()](const Cancel& cancel, const Task::Post&) -> Task::Callback {
        return [this, league = marked.league(cancel)] {
            delete playWindow_;
            auto* window =
                new LeagueWindow(league, document_->isConfined(), anonymizer_.isHiding(), this);
            connect(window, &LeagueWindow::huntChosen, this, &ClassWindow::recordChosen);
            playWindow_ = window;
            window->setAttribute(Qt::WA_DeleteOnClose);
            window->show();
        };
    });
}

void ClassWindow::showHandout(const QString& who, const QList<SourceFile>& files) {
    if (!document_->mayRunCode())
        return;
    delete playWindow_;
    playWindow_ = new QDialog(this, Qt::Window);
    playWindow_->setAttribute(Qt::WA_DeleteOnClose);
    Ui::HandoutReview form{};
    form.setupUi(playWindow_);
    const Assignment& assignment = book().assignment;
    const auto& task = std::get<HandoutTask>(assignment.task);
    auto* page = new HandoutPage(*task.handout);
    form.sheets->addWidget(page, 1);
    page->setLevel(task.level);
    page->review(who, files, document_->isConfined());
    playWindow_->setWindowTitle(tr("%1 – %2").arg(who, assignment.heading()));
    fitOnScreen(*playWindow_);
    playWindow_->show();
    page->setFocus();
}

void ClassWindow::closeEvent(QCloseEvent* event) {
    task_.cancel();
    event->setAccepted(closeDocument());
}

void ClassWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!dialogs::draggedFile(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void ClassWindow::dropEvent(QDropEvent* event) {
    open(dialogs::draggedFile(event->mimeData()));
}

} // namespace warren
