#include "classroom/reports/ClassReport.h"
#include "classroom/reports/StudentFiles.h"
#include "core/Text.h"
#include "core/TextFile.h"
#include "ui/class/ClassWindow.h"
#include "ui/common/FileDialogs.h"

#include <QJsonDocument>

namespace warren {

void ClassWindow::connectOutputs() {
    using Notes = QStringList;
    on(ui_.actionFillGradebook, [this] {
        if (!book().gradebook && !readGradebook({}))
            return;
        send(tr("marks.csv"), [](const Markbook& marked, const QString& path, const Cancel&) {
            const Gradebook::Filled filled = filledGradebook(marked);
            writeFile(path, filled.bytes);
            return Notes{tr("Marks entered: %1. Import the file in %2.")
                             .arg(grouped(filled.entered), marked.gradebook->system)} +
                   filled.notes + Notes{marked.unmarked()};
        });
    });
    on(ui_.actionFeedbackZip, [this] { send(tr("feedback.zip"), writeFeedbackZip); });
    on(ui_.actionFeedbackPages, [this] {
        send({}, [](const Markbook& marked, const QString& folder, const Cancel& cancel) {
            writeFeedbackPages(marked, folder, cancel);
            return Notes();
        });
    });
    on(ui_.actionSaveCsv, [this] {
        send(tr("grades.csv"), [](const Markbook& marked, const QString& path, const Cancel&) {
            writeFile(path, toCsv(marked));
            return Notes();
        });
    });
    on(ui_.actionSaveJson, [this] {
        send(tr("grades.json"), [](const Markbook& marked, const QString& path, const Cancel&) {
            writeFile(path, QJsonDocument(toJson(marked)).toJson());
            return Notes();
        });
    });
    on(ui_.actionSources, [this] {
        send({}, [](const Markbook& marked, const QString& folder, const Cancel& cancel) {
            const QString own =
                unusedPath(folder + '/' + fileNameFor(marked.assignment().heading() + " code"));
            writeSources(marked, own, cancel);
            return Notes{tr("The code is in %1, with a folder for each language.").arg(own)};
        });
    });
}

void ClassWindow::send(const QString& name, const Writer& write) {
    const QString path =
        name.isEmpty()
            ? dialogs::folder(this)
            : dialogs::fileToSave(this, tr("Send Back"),
                                  fileNameFor(book().assignment().heading()) + ' ' + name);
    if (path.isEmpty())
        return;
    task_.start(
        [=, this, marked = book()](const Cancel& cancel, const Task::Post&) -> Task::Callback {
            QStringList notes = write(marked, path, cancel);
            if (marked.waitingCount() > 0)
                notes << tr("Still waiting to be graded, and so without a mark: %1.")
                             .arg(grouped(marked.waitingCount()));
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
