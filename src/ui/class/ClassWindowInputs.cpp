#include "classroom/markbook/MarkbookJson.h"
#include "ui/assignment/AssignmentDialog.h"
#include "ui/class/ClassWindow.h"
#include "ui/class/StoredClass.h"
#include "ui/common/FileDialogs.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>

namespace warren {

void ClassWindow::connectInputs() {
    on(ui_.actionSetAssignment, [this] { setAssignment(); });
    on(ui_.actionMarkZip, [this] { open(dialogs::archiveToOpen(this)); });
    on(ui_.actionMarkFolder, [this] { open(dialogs::folder(this)); });
    on(ui_.actionOpenMarking, [this] {
        open(dialogs::fileToOpen(this, tr("Markings (*.%1)").arg(MarkbookStore::format().suffix)));
    });
    on(ui_.actionSaveMarking, [this] { saveAs(); });
    on(ui_.actionCloseMarking, [this] { closeDocument(); });
    on(ui_.actionAddZip, [this] { addDownload(dialogs::archiveToOpen(this)); });
    on(ui_.actionAddFolder, [this] { addDownload(dialogs::folder(this)); });
    on(ui_.actionReadGradebook, [this] { readGradebook({}); });
    on(ui_.actionTerms, [this] {
        AssignmentDialog dialog(book().assignment, book().seed, this);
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
        ui_.welcome->terms().value_or(Assignment::named(Assignment::names()[0])), std::nullopt,
        this);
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
        if (!holdsFiles && MarkbookStore::format().claims(path)) {
            openMarking(path);
        } else if (!holdsFiles && Assignment::format().claims(path)) {
            document_ ? setTerms(Assignment::open(path), book().seed)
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
        auto store = std::make_shared<MarkbookStore>(path);
        return [=, this, saved = MarkbookStore::read(path)] {
            if (!closeDocument())
                return;
            setDocument(std::make_unique<MarkingDocument>(saved, store));
            if (then)
                then();
        };
    });
}

void ClassWindow::readDownload(const QString& path) {
    task_.start([=, this, chosen = ui_.welcome->terms(), current = document_ ? book() : Markbook(),
                 openPath = document_ ? document_->file().path() : QString()](
                    const Cancel& cancel, const Task::Post&) -> Task::Callback {
        const auto stored = StoredClass::of(path);
        const Download download(
            path, stored && !stored->layout.isEmpty() ? &layoutNamed(stored->layout) : nullptr,
            cancel);
        const QString written = download.likeliestSubject();
        const Assignment assignment =
            chosen   ? *chosen
            : stored ? stored->assignment
                     : Assignment::named(written.isEmpty() ? Assignment::names()[0] : written);
        Markbook fresh =
            Markbook::of(download, assignment, stored ? stored->seed : freshPrivateSeed(), cancel);
        if (stored)
            stored->applyTo(fresh);
        if (current.isContinuedBy(fresh))
            return [=, this] { addWork(fresh); };
        if (const QString saved = MarkbookStore::pathContinuedBy(fresh);
            !saved.isEmpty() && saved != openPath)
            return [=, this] { openMarking(saved, [=, this] { addWork(fresh); }); };
        return [=, this] { ui_.notice->attempt([&] { startMarking(fresh, written); }); };
    });
}

void ClassWindow::startMarking(const Markbook& fresh, const QString& written) {
    const QString earlier = document_ ? document_->file().path() : QString();
    const bool couldAdd =
        document_ && book().layout == fresh.layout && book().assignment.name() == written;
    const auto store = std::make_shared<MarkbookStore>(MarkbookStore::newPathFor(fresh));
    if (!closeDocument())
        return;
    ui_.welcome->setTerms(std::nullopt);
    setDocument(std::make_unique<MarkingDocument>(fresh, store));
    document_->file().saveSoon(fresh);
    showState();
    if (fresh.assignment.isOtherSubject(written))
        ui_.notice->offer(tr("Most of this work is written for %1.")
                              .arg(Assignment::named(written).info().subject),
                          tr("Grade as That"), [this, written] {
                              setTerms(book().assignment.withSubject(written), book().seed);
                          });
    else if (couldAdd)
        ui_.notice->offer(
            tr("This looks like other work, so it has a new marking."),
            tr("Add It to %1 Instead")
                .arg(excerpt(QFileInfo(earlier).completeBaseName()).replace('&', "&&")),
            [=, this] { openMarking(earlier, [=, this] { addWork(fresh); }); });
}

void ClassWindow::addDownload(const QString& path) {
    if (!path.isEmpty())
        readWithSameTerms(path, book().layout, [this](const Markbook& newer) { addWork(newer); });
}

void ClassWindow::readWithSameTerms(const QString& path, const Layout* layout,
                                    const std::function<void(const Markbook&)>& then) {
    task_.start([=, current = book()](const Cancel& cancel, const Task::Post&) -> Task::Callback {
        return [then, fresh = Markbook::of(Download(path, layout, cancel), current.assignment,
                                           current.seed, cancel)] { then(fresh); };
    });
}

void ClassWindow::addWork(const Markbook& newer) {
    ui_.notice->attempt([&] {
        Markbook next = book();
        const Markbook::News news = next.add(newer);
        if (markbookToJson(next) != markbookToJson(book()))
            document_->change(tr("Late Work"), [&](Markbook& changed) { changed = next; });
        document_->file().store().rememberFor(newer.downloadPath);
        if (!anonymizer_.isHiding())
            ui_.notice->add(news.text());
    });
}

void ClassWindow::readAs(const Layout& layout) {
    readWithSameTerms(book().downloadPath, &layout, [this](const Markbook& fresh) {
        document_->change(tr("Layout"), [&](Markbook& changed) { changed.replaceWork(fresh); });
    });
}

bool ClassWindow::readGradebook(const QString& given) {
    const QString path =
        !given.isEmpty()
            ? given
            : dialogs::fileToOpen(this, tr("A gradebook, a grading worksheet or a list of groups "
                                           "(*.csv *.tsv *.txt *.xls)"));
    if (path.isEmpty())
        return false;
    if (const auto groups = openGroupExport(path)) {
        document_->change(tr("Groups"), [&](Markbook& changed) { changed.setGroups(*groups); });
        ui_.notice->tell(tr("Each group’s mark will go to all of its members."));
        return true;
    }
    const Gradebook gradebook = Gradebook::open(path);
    const QStringList titles = gradebook.titles();
    QString title = titles[0];
    if (titles.size() > 1) {
        const auto likeliest = std::ranges::find_if(titles, [this](const QString& each) {
            return each == book().column ||
                   plainTitle(each).compare(book().assignment.heading(), Qt::CaseInsensitive) == 0;
        });
        bool isChosen = false;
        title = QInputDialog::getItem(
            this, tr("Gradebook"), tr("Which column of the gradebook do the marks go in?"), titles,
            static_cast<int>(likeliest == titles.end() ? titles.size() - 1
                                                       : likeliest - titles.begin()),
            false, &isChosen);
        if (!isChosen)
            return false;
    }
    document_->change(tr("Gradebook"),
                      [&](Markbook& changed) { changed.setGradebook(gradebook, title); });
    const QStringList notes =
        anonymizer_.isHiding() ? QStringList() : document_->report().rosterNotes();
    ui_.notice->tell(tr("The marks will go in the column “%1” of this %2 gradebook.")
                         .arg(title, gradebook.system.title));
    for (const QString& note : notes)
        ui_.notice->add(note);
    return true;
}

void ClassWindow::setTerms(const Assignment& assignment, Seed seed) {
    ui_.notice->hide();
    document_->change(tr("Terms"), [&](Markbook& changed) { changed.setTerms(assignment, seed); });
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
    document_->file().store().rememberFor(book().downloadPath);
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
    // The running task and the banner's offer both belong to the marking that is closing.
    task_.cancel();
    ui_.notice->hide();
    delete playWindow_;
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
