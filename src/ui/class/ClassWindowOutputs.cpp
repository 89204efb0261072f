#include "classroom/reports/ClassReport.h"
#include "classroom/reports/StudentFiles.h"
#include "ui/class/ClassWindow.h"
#include "ui/common/FileDialogs.h"

#include <QJsonDocument>

namespace warren {

void ClassWindow::connectOutputs() {
    using Notes = QStringList;
    on(ui_.actionFillGradebook, [this] {
        if (!book().gradebook && !readGradebook({}))
            return;
        send(tr("marks.csv"), [](const Report& report, const QString& path, const Cancel&) {
            const Gradebook::Filled filled = filledGradebook(report);
            writeFile(path, filled.bytes);
            return Notes{tr("Marks entered: %1. Import the file in %2.")
                             .arg(grouped(filled.entered), report.book.gradebook->system)} +
                   filled.notes + Notes{report.unmarked()};
        });
    });
    on(ui_.actionFeedbackZip, [this] { send(tr("feedback.zip"), writeFeedbackZip); });
    on(ui_.actionFeedbackPages, [this] {
        send({}, [](const Report& report, const QString& folder, const Cancel& cancel) {
            writeFeedbackPages(report, folder, cancel);
            return Notes();
        });
    });
    on(ui_.actionSaveCsv, [this] {
        send(tr("grades.csv"), [](const Report& report, const QString& path, const Cancel&) {
            writeFile(path, toCsv(report));
            return Notes();
        });
    });
    on(ui_.actionSaveJson, [this] {
        send(tr("grades.json"), [](const Report& report, const QString& path, const Cancel&) {
            writeFile(path, QJsonDocument(toJson(report)).toJson());
            return Notes();
        });
    });
    on(ui_.actionSources, [this] {
        send({}, [](const Report& report, const QString& folder, const Cancel& cancel) {
            const QString own =
                unusedPath(folder + '/' + fileNameFor(report.book.assignment.heading() + " code"));
            writeSources(report.book, own, cancel);
            return Notes{tr("The code is in %1, with a folder for each language.").arg(own)};
        });
    });
}

void ClassWindow::send(const QString& name, const Writer& write) {
    const QString path =
        name.isEmpty() ? dialogs::folder(this)
                       : dialogs::fileToSave(this, tr("Send Back"),
                                             fileNameFor(book().assignment.heading()) + ' ' + name);
    if (path.isEmpty())
        return;
    // The marking keeps the gradebook's contents but not its path.
    if (const auto& gradebook = book().gradebook;
        gradebook && QFileInfo(path).isFile() &&
        QFileInfo(path).size() == gradebook->sheet.bytes().size() &&
        readFile(path, QFileInfo(path).size()) == gradebook->sheet.bytes())
        checkMayReplace(path, {path});
    task_.start([=, this, report = document_->report()](const Cancel& cancel,
                                                        const Task::Post&) -> Task::Callback {
        QStringList notes = write(report, path, cancel);
        if (report.book.waitingCount() > 0)
            notes << tr("Still waiting to be graded, and so without a mark: %1.")
                         .arg(grouped(report.book.waitingCount()));
        notes.removeAll(QString());
        return [this, path, notes] {
            // The banner keeps its last few lines, so the notes may have to share them.
            constexpr qsizetype lines = 3;
            ui_.notice->tell(tr("Saved in %1. %2").arg(path, notes.value(0)).trimmed());
            if (anonymizer_.isHiding())
                return;
            const qsizetype each = (notes.size() - 1 + lines - 1) / lines;
            for (qsizetype first = 1; first < notes.size(); first += each)
                ui_.notice->add(notes.mid(first, each).join(' '));
        };
    });
}

} // namespace warren
