#include "classroom/reports/StudentFiles.h"

#include "classroom/reports/Delivery.h"
#include "classroom/reports/FeedbackPage.h"
#include "core/InputError.h"
#include "games/RecordFile.h"
#include "programs/find/Zip.h"

#include <QDir>

namespace warren {
namespace {

/// JPlag, Dolos and MOSS do not look into the folders within a student's folder.
QString flatNameOf(const SourceFile& file, FileNames& names) {
    const QFileInfo name(file.name);
    return names.take(fileNameFor(name.completeBaseName()), '.' + fileNameFor(name.suffix()));
}

/// Appends each of the teacher's comments to its first line, so that every line keeps its number.
QList<SourceFile> withComments(QList<SourceFile> files, const Student& student) {
    for (SourceFile& file : files) {
        const Language language = languageOfFile(file.name).value_or(Language());
        Review review = student.judgement.review;
        review.followEdit(file.path, student.judgement.corrections.value(file.path, file.text),
                          file.text);
        QStringList lines = file.text.split('\n');
        for (const LineComment& comment : std::as_const(review.comments))
            if (comment.file == file.path && comment.first <= lines.size())
                lines[comment.first - 1] +=
                    "  " + asComment(Text::tr("TEACHER, on %1: %2")
                                         .arg(comment.linesText(), comment.text.simplified()),
                                     language);
        file.text = lines.join('\n');
    }
    return files;
}

} // namespace

void writeFeedbackZip(const Report& report, const QString& path, const Cancel& cancel) {
    const Markbook& book = report.book;
    checkMayReplaceZip(path, ZipKind::Feedback, {book.downloadPath});
    QList<ZipEntry> files;
    FileNames names;
    for (const StudentReport& row : report.students) {
        const Student& student = row.student;
        cancel.check();
        if (!whyNoFeedback(row).isEmpty())
            continue;
        const QString page = feedbackPageOf(row, report);
        if (book.layout->feedbackFiles == nullptr) {
            files.append({names.take(fileNameFor(student.name), ".html"), page.toUtf8()});
            continue;
        }
        const auto source =
            book.assignment.findWork(student.work().sources, student.judgement.file).source;
        files += book.layout->feedbackFiles(
            {student.plainName(), student.userId, student.returnPath, page,
             feedbackTextOf(row, report),
             withComments(source.value_or(Source()).files + student.work().sources, student)});
    }
    if (sendsMarksInZip(book))
        files.append({book.gradebook->system.nameInZip, Delivery::ofMarks(report).gradebook});
    if (book.layout->wrapsFeedback)
        for (ZipEntry& file : files)
            file.path.prepend(fileNameFor(book.assignment.heading()) + '/');
    writeFile(path, zippedAsFeedback(files));
}

void writeFeedbackPages(const Report& report, const QString& folder, const Cancel& cancel) {
    FileNames names;
    for (const StudentReport& row : report.students) {
        const Student& student = row.student;
        cancel.check();
        if (!whyNoFeedback(row).isEmpty())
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

void writeSources(const std::vector<StudentCode>& students, const QList<Starter>& starters,
                  const QString& folder, const Cancel& cancel) {
    // Files left from another class would be compared with this one's.
    if (QDir(folder).exists() && !QDir(folder).isEmpty())
        throw InputError(Text::tr("%1 is not empty. Choose a new or an empty folder.").arg(folder));
    const auto rootOf = [&](const SourceFile& file) {
        return folder + '/' +
               supportFor(languageOfFile(file.name).value_or(Language())).facts().name + '/';
    };
    std::map<QString, QString> lists;
    FileNames people;
    for (const StudentCode& student : students) {
        cancel.check();
        // MOSS splits its arguments at spaces.
        const QString own =
            "submissions/" + people.take(fileNameFor(student.name).replace(' ', '_')) + '/';
        FileNames names;
        for (const SourceFile& file : student.files) {
            const QString path = own + flatNameOf(file, names);
            writeFileAndFolder(rootOf(file) + path, file.bytes());
            lists[rootOf(file)] += csvLine({path, student.shownName});
        }
    }
    for (const auto& [root, list] : lists) {
        writeFile(root + "info.csv", (csvLine({"filename", "full_name"}) + list).toUtf8());
        const auto starter = std::ranges::find(starters, root, [&](const Starter& files) {
            return files.isEmpty() ? QString() : rootOf(files[0]);
        });
        FileNames names;
        for (const SourceFile& file : starter != starters.end() ? *starter : Starter())
            writeFileAndFolder(root + "starter/" + flatNameOf(file, names), file.bytes());
    }
}

} // namespace warren
