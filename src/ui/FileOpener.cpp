#include "ui/FileOpener.h"

#include "core/Settings.h"
#include "ui/PageStack.h"
#include "ui/SecondaryWindows.h"
#include "ui/assignment/AssignmentBar.h"
#include "ui/class/ClassWindow.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Notice.h"

#include <QDir>

namespace warren {

FileOpener::FileOpener(PageStack& pages, AssignmentBar& assignmentBar, SecondaryWindows& windows)
    : QObject(pages.window()), pages_(pages), assignmentBar_(assignmentBar), windows_(windows) {
    connect(&reader_, &Task::failed, &Notice::of(&pages), &Notice::tell);
}

void FileOpener::askAndOpen() {
    const QString path = dialogs::fileToOpen(
        pages_.window(), tr("Games, levels, code and coursework (*.warren "
                            "*.assignment *.marking *.field *.puzzle *.maze *.java "
                            "*.py *.cpp *.zip);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileOpener::open(const QString& argument) {
    Notice::of(&pages_).hide();
    Notice::of(&pages_).attempt([&] {
        reader_.startIf(
            OpenRequest::isLong(argument),
            [this, argument](const Cancel& cancel, const Task::Post&) -> Task::Callback {
                return [this, request = std::make_shared<OpenRequest>(
                                  OpenRequest::of(argument, cancel))] {
                    Notice::of(&pages_).attempt([&] { open(std::move(*request)); });
                };
            });
    });
}

void FileOpener::open(OpenRequest request) {
    if (const auto* board = std::get_if<Board>(&request.what)) {
        pages_.gamePage().navigator().load(*board);
    } else if (auto* timeline = std::get_if<Timeline>(&request.what)) {
        pages_.gamePage().navigator().open(std::move(*timeline));
    } else if (const auto* draft = std::get_if<OpenRequest::Draft>(&request.what)) {
        pages_.levelEditor().edit(draft->text, request.path);
        pages_.showPage(&pages_.levelEditor());
    } else if (const auto* homework = std::get_if<OpenRequest::Homework>(&request.what)) {
        pages_.openHandout(*homework->handout, request.path);
    } else if (const auto* assignment = std::get_if<Assignment>(&request.what)) {
        const auto begin = [this, opened = *assignment] { beginAssignment(opened); };
        if (assignment->holdsCode())
            Notice::of(&pages_).runWithGoAhead(request.path, begin);
        else
            begin();
    } else if (std::holds_alternative<OpenRequest::Program>(request.what)) {
        pages_.gamePage().editor().open(request.path);
    } else {
        windows_.showClassWindow().open(request.path);
    }
    addRecent(request.path);
}

void FileOpener::beginAssignment(const Assignment& assignment) {
    const QString work = assignmentBar_.begin(assignment);
    if (!work.isEmpty())
        std::visit([&](const auto& task) { openWork(task, work); }, assignment.task);
}

void FileOpener::openWork(const PlayerTask& task, const QString& path) {
    pages_.gamePage().navigator().load(task.batch(Batch::practiceSeed).boardOf(0));
    pages_.gamePage().editor().open(path);
}

void FileOpener::openWork(const HandoutTask& task, const QString& path) {
    pages_.openHandout(*task.handout, path);
}

void FileOpener::addRecent(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList recent = QStringList(path) + settings::recentFiles().get();
    recent.removeDuplicates();
    recent.removeAll(QString());
    settings::recentFiles().set(recent.mid(0, mostRecent));
}

void FileOpener::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : settings::recentFiles().get())
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&").replace('\t', ' '), this,
                       [this, path] { open(path); });
    menu.setEnabled(!menu.isEmpty());
}

} // namespace warren
