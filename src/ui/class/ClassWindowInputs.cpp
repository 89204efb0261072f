#include "core/InputError.h"
#include "core/Settings.h"
#include "ui/assignment/AssignmentDialog.h"
#include "ui/class/ClassWindow.h"
#include "ui/class/StoredClass.h"
#include "ui/common/FileDialogs.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>

namespace warren {
namespace {

/// A marking that is damaged is left as it is, and must not keep its class from being marked.
bool isContinued(const QString& marking, const Markbook& fresh) {
    try {
        return Markbook::open(marking).isContinuedBy(fresh);
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

void ClassWindow::connectInputs() {
    on(ui_.actionSetAssignment, [this] { setAssignment(); });
    on(ui_.actionMarkZip, [this] { open(dialogs::archiveToOpen(this)); });
    on(ui_.actionMarkFolder, [this] { open(dialogs::folder(this)); });
    on(ui_.actionOpenMarking, [this] {
        open(dialogs::fileToOpen(this, tr("Markings (*.%1)").arg(Markbook::format().suffix)));
    });
    on(ui_.actionSaveMarking, [this] { saveAs(); });
    on(ui_.actionCloseMarking, [this] { closeDocument(); });
    on(ui_.actionAddZip, [this] { addDownload(dialogs::archiveToOpen(this)); });
    on(ui_.actionAddFolder, [this] { addDownload(dialogs::folder(this)); });
    on(ui_.actionReadGradebook, [this] { readGradebook({}); });
    on(ui_.actionTerms, [this] {
        AssignmentDialog dialog(book().assignment(), book().job->batch().seed, this);
        if (dialog.exec() == QDialog::Accepted && document_)
            setTerms(dialog.assignment(), dialog.seed());
    });
    for (const Layout& layout : layouts()) {
        QAction* action = ui_.menuLayout->addAction(
            &layout == &layouts().last() ? tr("By File or Folder Name") : layout.title);
        action->setObjectName(layout.name + "Layout");
        action->setCheckable(true);
        on(action, [this, &layout] { readAs(layout); });
        connect(ui_.menuLayout, &QMenu::aboutToShow, action,
                [this, action, &layout] { action->setChecked(book().layout == &layout); });
    }
    connect(ui_.editTerms, &RoundButton::clicked, ui_.actionTerms, &QAction::trigger);
    connect(ui_.readGradebook, &RoundButton::clicked, ui_.actionReadGradebook, &QAction::trigger);
    const WelcomePage* welcome = ui_.welcome;
    connect(welcome, &WelcomePage::assignmentWanted, ui_.actionSetAssignment, &QAction::trigger);
    connect(welcome, &WelcomePage::zipWanted, ui_.actionMarkZip, &QAction::trigger);
    connect(welcome, &WelcomePage::folderWanted, ui_.actionMarkFolder, &QAction::trigger);
    connect(welcome, &WelcomePage::markingWanted, ui_.actionOpenMarking, &QAction::trigger);
    connect(welcome, &WelcomePage::markingChosen, this, &ClassWindow::open);
}

void ClassWindow::setAssignment() {
    AssignmentDialog dialog(
        ui_.welcome->terms().value_or(AssignmentDialog::usualTerms(Assignment::names()[0])),
        std::nullopt, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    ui_.welcome->setTerms(dialog.assignment());
    ui_.notice->tell(tr("Saved in %1. Give that file to your students, and use it to mark their "
                        "work.")
                         .arg(dialog.path()));
}

void ClassWindow::open(const QString& path) {
    if (path.isEmpty())
        return;
    ui_.notice->hide();
    ui_.notice->attempt([&] {
        const bool holdsFiles = QFileInfo(path).isDir() || Unpacker::isArchive(path);
        if (!holdsFiles && Markbook::format().claims(path)) {
            openMarking(path);
        } else if (!holdsFiles && Assignment::format().claims(path)) {
            document_ ? setTerms(Assignment::open(path), book().job->batch().seed)
                      : ui_.welcome->setTerms(Assignment::open(path));
        } else if (holdsFiles || !Gradebook::claims(path)) {
            readDownload(path);
        } else if (document_) {
            readGradebook(path);
        } else {
            throw InputError(tr("Open the class’s download or its marking first, and then its "
                                "gradebook."));
        }
    });
}

void ClassWindow::openMarking(const QString& path, const std::function<void()>& then) {
    if (document_ && QFileInfo(path) == QFileInfo(document_->file().path()))
        return;
    task_.start([=, this](const Cancel&, const Task::Post&) -> Task::Callback {
        return [=, this, saved = Markbook::open(path)] {
            ui_.notice->attempt([&] {
                auto file = std::make_unique<MarkingFile>(QFileInfo(path).absoluteFilePath());
                if (closeDocument())
                    setDocument(std::make_unique<MarkingDocument>(saved, std::move(file)));
                if (then && document_ && document_->file().path() == path)
                    then();
            });
        };
    });
}

void ClassWindow::readDownload(const QString& path) {
    const QString lastPath = settings::classMarking(digestOfDownload(path)).get();
    const bool isLastOpen = document_ && document_->file().path() == lastPath;
    // The settings' terms are from before this download had any marking.
    const auto stored = lastPath.isEmpty() ? StoredClass::of(path) : std::nullopt;
    task_.start([=, this, chosen = ui_.welcome->terms(), current = document_ ? book() : Markbook()](
                    const Cancel& cancel, const Task::Post&) -> Task::Callback {
        const Download download(
            path, stored && !stored->layout.isEmpty() ? &layoutNamed(stored->layout) : nullptr,
            cancel);
        const QString written = download.likeliestSubject();
        const Assignment assignment =
            chosen   ? *chosen
            : stored ? stored->assignment
                     : AssignmentDialog::usualTerms(written.isEmpty() ? Assignment::names()[0]
                                                                      : written);
        Markbook fresh = Markbook::of(
            download, Job::of(assignment, stored ? stored->seed : freshSeed()), cancel);
        if (stored)
            stored->applyTo(fresh);
        // Every download of Canvas's has the same name, so only the work in it can tell.
        if (current.job && current.isContinuedBy(fresh))
            return [=, this] { addWork(fresh); };
        if (!isLastOpen && QFileInfo(lastPath).isFile() && isContinued(lastPath, fresh))
            return [=, this] { openMarking(lastPath, [=, this] { addWork(fresh); }); };
        return [=, this] { ui_.notice->attempt([&] { startMarking(fresh, written); }); };
    });
}

void ClassWindow::startMarking(const Markbook& fresh, const QString& written) {
    const QString earlier = document_ ? document_->file().path() : QString();
    const bool couldAdd =
        document_ && book().layout == fresh.layout && book().assignment().name() == written;
    const QString title = fresh.assignment().title;
    auto file = std::make_unique<MarkingFile>(MarkingFile::newPathFor(
        title.isEmpty() ? withoutSuffix(QFileInfo(fresh.downloadPath).fileName()) : title));
    if (!closeDocument())
        return;
    file->keep(fresh);
    ui_.welcome->setTerms(std::nullopt);
    setDocument(std::make_unique<MarkingDocument>(fresh, std::move(file)));
    // Those who write a fox hand their rabbits in too.
    if (!written.isEmpty() && written != fresh.assignment().name() &&
        !fresh.assignment().game->info().kit.isSecondSide) {
        const Assignment usual = AssignmentDialog::usualTerms(written);
        ui_.notice->offer(tr("Most of this work is written for %1.").arg(usual.subject()),
                          tr("Grade as That"), [this, usual] {
                              Assignment terms = usual;
                              terms.title = book().assignment().title;
                              terms.brief = book().assignment().brief;
                              terms.games =
                                  book().job->isSeeded() ? book().assignment().games : terms.games;
                              terms.marking.points = book().job->points();
                              terms.latePenalty = book().assignment().latePenalty;
                              setTerms(terms, book().job->batch().seed);
                          });
    } else if (couldAdd) {
        ui_.notice->offer(
            tr("This looks like other work, so it has a new marking."),
            tr("Add It to %1 Instead")
                .arg(excerpt(QFileInfo(earlier).completeBaseName()).replace('&', "&&")),
            [=, this] { openMarking(earlier, [=, this] { addWork(fresh); }); });
    }
}

void ClassWindow::addDownload(const QString& path) {
    if (path.isEmpty())
        return;
    task_.start([this, path, job = book().job, layout = book().layout](
                    const Cancel& cancel, const Task::Post&) -> Task::Callback {
        return [this, newer = Markbook::of(Download(path, layout, cancel), job, cancel)] {
            addWork(newer);
        };
    });
}

void ClassWindow::addWork(const Markbook& newer) {
    ui_.notice->attempt([&] {
        Markbook next = book();
        const Markbook::News news = next.add(newer);
        if (!news.isEmpty())
            document_->change(tr("Late Work"), [&](Markbook& changed) { changed = next; });
        settings::classMarking(digestOfDownload(newer.downloadPath)).set(document_->file().path());
        if (!anonymizer_.isHiding())
            ui_.notice->add(news.text());
    });
}

void ClassWindow::readAs(const Layout& layout) {
    task_.start([this, &layout, path = book().downloadPath,
                 job = book().job](const Cancel& cancel, const Task::Post&) -> Task::Callback {
        return [this, fresh = Markbook::of(Download(path, &layout, cancel), job, cancel)] {
            document_->change(tr("Layout"), [&](Markbook& changed) { changed.replaceWork(fresh); });
        };
    });
}

bool ClassWindow::readGradebook(const QString& given) {
    const QString path =
        !given.isEmpty()
            ? given
            : dialogs::fileToOpen(this, tr("The gradebook from Canvas, or the grading "
                                           "worksheet from Moodle (*.csv *.tsv *.txt)"));
    if (path.isEmpty())
        return false;
    const Gradebook gradebook = Gradebook::open(path);
    const QStringList titles = gradebook.titles();
    QString title = titles[0];
    if (titles.size() > 1) {
        const auto likeliest = std::ranges::find_if(titles, [this](const QString& each) {
            return each == book().column ||
                   each.startsWith(book().assignment().heading() + " (", Qt::CaseInsensitive);
        });
        bool isChosen = false;
        title = QInputDialog::getItem(
            this, tr("Gradebook"), tr("Which of the gradebook’s assignments is this?"), titles,
            static_cast<int>(likeliest == titles.end() ? titles.size() - 1
                                                       : likeliest - titles.begin()),
            false, &isChosen);
        if (!isChosen)
            return false;
    }
    document_->change(tr("Gradebook"),
                      [&](Markbook& changed) { changed.setGradebook(gradebook, title); });
    const QStringList notes = anonymizer_.isHiding() ? QStringList() : book().rosterNotes();
    ui_.notice->tell(tr("The marks will go in the column “%1” of this %2 gradebook.")
                         .arg(title, gradebook.system));
    for (const QString& note : notes)
        ui_.notice->add(note);
    return true;
}

void ClassWindow::setTerms(const Assignment& assignment, Seed seed) {
    ui_.notice->hide();
    document_->change(tr("Terms"),
                      [&](Markbook& changed) { changed.setJob(Job::of(assignment, seed)); });
}

void ClassWindow::setDocument(std::unique_ptr<MarkingDocument> document) {
    document_ = std::move(document);
    MarkingDocument* now = document_.get();
    connect(now, &MarkingDocument::changed, this, &ClassWindow::refresh);
    connect(now, &MarkingDocument::stateChanged, this, &ClassWindow::showState);
    connect(&now->history(), &QUndoStack::indexChanged, this, &ClassWindow::showState);
    connect(now, &MarkingDocument::revisited, ui_.studentsPage, &StudentsPage::select);
    connect(now, &MarkingDocument::graded, this, &ClassWindow::showWarnings);
    connect(now, &MarkingDocument::gradingFailed, ui_.notice, &Notice::tell);
    connect(now, &MarkingDocument::saveFailed, this, [this](const QString& message) {
        ui_.notice->offer(message, tr("Save Elsewhere…"), [this] { saveAs(); });
    });
    connect(now, &MarkingDocument::unconfinable, this, [this](const QString& message) {
        ui_.notice->offer(message, tr("Run Unconfined"), [this] {
            document_->allowUnconfined();
            document_->grade();
        });
    });
    remember();
    refresh();
    ui_.classTabs->setCurrentWidget(ui_.studentsPage);
    ui_.studentsPage->setFocus();
    now->grade();
}

void ClassWindow::remember() const {
    WelcomePage::noteRecent(document_->file().path());
    settings::classMarking(digestOfDownload(book().downloadPath)).set(document_->file().path());
}

bool ClassWindow::closeDocument() {
    if (!document_)
        return true;
    if (!ui_.notice->attempt([this] { document_->file().flush(); }) &&
        QMessageBox::warning(this, tr("Unsaved Marking"),
                             tr("The marking cannot be saved where it is. Close it, and lose your "
                                "latest changes? Cancel to save it elsewhere."),
                             QMessageBox::Discard | QMessageBox::Cancel,
                             QMessageBox::Cancel) != QMessageBox::Discard)
        return false;
    // What is under way, and what the banner offers, was for this marking.
    task_.cancel();
    ui_.notice->hide();
    delete onShow_;
    const std::unique_ptr<MarkingDocument> closed = std::move(document_);
    closed->disconnect(this);
    closed->history().disconnect(this);
    refresh();
    return true;
}

void ClassWindow::saveAs() {
    const QString path = dialogs::fileToSave(this, tr("Save Marking"),
                                             QFileInfo(document_->file().path()).fileName());
    if (path.isEmpty())
        return;
    document_->saveAs(path);
    remember();
}

} // namespace warren
