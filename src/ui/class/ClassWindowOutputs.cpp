#include "classroom/reports/ClassReport.h"
#include "classroom/reports/StudentFiles.h"
#include "ui/class/ClassWindow.h"
#include "ui/class/SendDialog.h"
#include "ui/common/FileDialogs.h"

#include <QJsonDocument>

namespace warren {

void ClassWindow::connectOutputs() {
    using Notes = QStringList;
    on(ui_.actionFillGradebook, [this] {
        if (book().gradebook || (readGradebook({}) && book().gradebook))
            sendsMarksInZip(book()) ? sendFeedback() : sendMarks();
    });
    on(ui_.actionFeedbackZip, [this] { sendFeedback(); });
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
            writeSources(report.book.code(cancel), report.book.assignment.everyStarter(), own,
                         cancel);
            return Notes{tr("The code is in %1, with a folder for each language.").arg(own)};
        });
    });
}

bool ClassWindow::confirm(const Delivery& delivery) {
    return SendDialog(delivery, book(), anonymizer_, this).exec() == QDialog::Accepted && document_;
}

void ClassWindow::sendMarks() {
    const Delivery delivery = Delivery::ofMarks(document_->report());

    const QString name = tr("marks.%1").arg(book().gradebook->suffix);
    const auto write = [delivery](const Report&, const QString& path, const Cancel&) {
        writeFile(path, delivery.gradebook);
        return QStringList(delivery.notes.last());
    };
    if (confirm(delivery) && send(name, write))
        document_->noteSent();
}

void ClassWindow::sendFeedback() {
    const Delivery delivery = Delivery::ofFeedback(document_->report());
    if (confirm(delivery))
        send(tr("feedback.zip"),
             [help = delivery.notes.last()](const Report& report, const QString& path,
                                            const Cancel& cancel) {
                 writeFeedbackZip(report, path, cancel);
                 return QStringList(help);
             });
}

bool ClassWindow::send(const QString& name, const Writer& write) {
    const QString path =
        name.isEmpty() ? dialogs::folder(this)
                       : dialogs::fileToSave(this, tr("Send Back"),
                                             fileNameFor(book().assignment.heading()) + ' ' + name);
    if (path.isEmpty())
        return false;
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
        return [this, path, notes] {
            ui_.notice->tell(tr("Saved in %1. %2").arg(path, notes.join(' ')).trimmed());
        };
    });
    return true;
}

} // namespace warren
