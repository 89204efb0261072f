#include "classroom/reports/StudentFiles.h"

#include "classroom/reports/FeedbackPage.h"
#include "core/InputError.h"
#include "games/RecordFile.h"
#include "programs/find/Zip.h"

#include <QDir>

namespace warren {
namespace {

bool hasFeedback(const Student& student) {
    return !student.result->isWaiting() && !student.isMissing() && !student.awaitsDecision();
}

/// JPlag, Dolos and MOSS do not look into the folders within a student's folder.
QString flatNameOf(const SourceFile& file, FileNames& names) {
    const QFileInfo name(file.name);
    return names.take(fileNameFor(name.completeBaseName()), '.' + fileNameFor(name.suffix()));
}

} // namespace

QStringList writeFeedbackZip(const Report& report, const QString& path, const Cancel& cancel) {
    checkMayReplaceZip(path, ZipKind::Feedback, {report.book.downloadPath});
    const auto pathFor = report.book.layout->feedbackPath;
    QList<ZipEntry> pages;
    QStringList leftOut;
    FileNames names;
    for (const StudentReport& row : report.students) {
        const Student& student = row.student;
        cancel.check();
        if (!hasFeedback(student))
            continue;
        const QString name = fileNameFor(student.name);
        const QString place = pathFor != nullptr
                                  ? pathFor({name, student.userId, {}, student.upload})
                                  : name + ".html";
        if (place.isEmpty())
            leftOut.append(student.shownName());
        else
            pages.append(
                {names.take(withoutSuffix(place), ".html"), feedbackPageOf(row, report).toUtf8()});
    }
    writeFile(path, zipped(pages));
    if (leftOut.isEmpty())
        return {};
    return {Text::tr("%1 takes feedback only on a file that was uploaded there, so the zip has no "
                     "page for: %2.")
                .arg(report.book.layout->title, abbreviatedList(leftOut))};
}

void writeFeedbackPages(const Report& report, const QString& folder, const Cancel& cancel) {
    FileNames names;
    for (const StudentReport& row : report.students) {
        const Student& student = row.student;
        cancel.check();
        if (!hasFeedback(student))
            continue;
        const QString path = folder + '/' + names.take(fileNameFor(student.name), ".html");
        checkMayReplace(path, {}, isFeedbackPage);
        writeFileAndFolder(path, feedbackPageOf(row, report).toUtf8());
    }
}

void writeLostGames(const Markbook& book, const QString& folder) {
    FileNames names;
    for (const Student& student : book.students) {
        const Grade& grade = student.result->grade();
        const QString own = book.students.size() == 1
                                ? folder
                                : folder + '/' + names.take(fileNameFor(student.name));
        for (const Loss& loss : grade.losses) {
            if (const auto record = grade.recordOf(loss.index, loss.kept, loss.fault)) {
                QDir().mkpath(own);
                const QString path = own + '/' +
                                     fileNameFor(QString(record->board.id).replace(':', '-')) +
                                     ".warren";
                recordfile::checkMayReplace(path, {});
                recordfile::save(path, *record);
            }
        }
    }
}

void writeSources(const Markbook& book, const QString& folder, const Cancel& cancel) {
    // Files left from another class would be compared with this one's.
    if (QDir(folder).exists() && !QDir(folder).isEmpty())
        throw InputError(Text::tr("%1 is not empty. Choose a new or an empty folder.").arg(folder));
    const auto rootOf = [&](Language language) {
        return folder + '/' + supportFor(language).facts().name + '/';
    };
    std::map<Language, QString> lists;
    FileNames people;
    for (const Student& student : book.students) {
        cancel.check();
        const auto source =
            book.assignment.findWork(student.work.sources, student.judgement.file).source;
        if (!source)
            continue;
        // MOSS splits its arguments at spaces.
        const QString own =
            "submissions/" + people.take(fileNameFor(student.name).replace(' ', '_')) + '/';
        FileNames names;
        for (const SourceFile& file : source->files) {
            const QString path = own + flatNameOf(file, names);
            writeFileAndFolder(rootOf(source->language) + path, file.bytes());
            lists[source->language] += csvLine({path, student.shownName()});
        }
    }
    for (const auto& [language, list] : lists) {
        writeFile(rootOf(language) + "info.csv",
                  (csvLine({"filename", "full_name"}) + list).toUtf8());
        FileNames names;
        for (const SourceFile& file : book.assignment.starterIn(language))
            writeFileAndFolder(rootOf(language) + "starter/" + flatNameOf(file, names),
                               file.bytes());
    }
}

} // namespace warren
