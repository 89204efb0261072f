#include "classroom/layouts/Layout.h"
#include "core/Text.h"

#include <QRegularExpression>

namespace warren {
namespace {

constexpr QLatin1String englishWorkFolder("Submission attachment(s)");
constexpr QLatin1String englishFeedbackFolder("Feedback Attachment(s)");

/// An entry that belongs to a student, such as `Lee, Ann(alee)/Submission attachment(s)/R.java`.
struct StudentEntry {
    QString name;
    QString id;
    QString top;      ///< The student's folder.
    QString folder;   ///< The folder within that one, or empty.
    QStringList path; ///< What follows those folders.

    /// Returns whether the entry is one of the files that Sakai adds to a student's folder.
    bool isSakais() const {
        static const QRegularExpression own(
            R"(^(timestamp\.txt|comments\.txt|feedbackText\.html|members\.txt|(.*_)?submissionText\.html)$)");
        return folder.isEmpty() && path.size() == 1 && path[0].contains(own);
    }
};

bool isGradesFile(const QString& name) {
    static const QRegularExpression form(R"((^|_)grades\.(csv|xlsx?)$)");
    return name.contains(form);
}

/// In a download without folders, each `/` has become `_`, and `title` may start every name.
std::optional<StudentEntry> studentEntryOf(const ListedEntry& found, const QString& title) {
    static const QRegularExpression form(R"(^((.+?) ?\(([^()]+)\))(?:_(.+))?$)");
    const auto match =
        form.match(found.path[0].mid(found.path[0].startsWith(title) ? title.size() : 0));
    if (!match.hasMatch())
        return std::nullopt;
    StudentEntry entry{match.captured(2),
                       match.captured(3),
                       match.captured(1),
                       {},
                       pathAfter(match.captured(4), found)};
    if (entry.isSakais() || entry.path.isEmpty())
        return entry;
    if (match.hasCaptured(4) && entry.path[0].contains('_')) {
        entry.folder = entry.path[0].section('_', 0, 0);
        entry.path[0] = entry.path[0].section('_', 1);
    } else if (!match.hasCaptured(4) && !Unpacker::isArchive(entry.path[0]) &&
               (entry.path.size() > 1 || found.kind == ListedEntry::Kind::Folder)) {
        entry.folder = entry.path.takeFirst();
    }
    return entry;
}

/// What a download shows of its language and its students' times.
struct Survey {
    QString title;
    QString feedbackFolder; ///< Empty if its translated name is not in the download.
    QHash<QString, Timing> timings;
    bool isSakai = false;
};

/// The folders' names are translated. Feedback is in the folder that is named for it, or else in
/// the emptier of the two. `students` has the IDs of those with a file in each folder.
QString feedbackFolderOf(const QMap<QString, QSet<QString>>& students) {
    static const QRegularExpression word(
        "feedback|retroalim|coment|comment|r\u00e9troaction|\u30d5\u30a3\u30fc\u30c9|\u53cd\u9988",
        QRegularExpression::CaseInsensitiveOption);
    const QStringList folders = students.keys();
    if (const QStringList named = folders.filter(word); named.size() == 1)
        return named[0];
    if (folders.contains(englishWorkFolder))
        return englishFeedbackFolder;
    if (folders.size() != 2 || students.first().size() == students.last().size())
        return {};
    return folders[students.first().size() < students.last().size() ? 0 : 1];
}

Survey surveyOf(const Listing& listing) {
    Survey survey;
    for (const QString& name : listing.topNames()) {
        if (isGradesFile(name) && !name.contains(")_")) {
            survey.title = name.left(name.lastIndexOf("grades."));
            survey.isSakai = true;
        }
    }
    QMap<QString, QSet<QString>> students;
    for (const ListedEntry& found : listing.found) {
        const auto entry = studentEntryOf(found, survey.title);
        if (!entry)
            continue;
        survey.isSakai = survey.isSakai || entry->isSakais() || entry->folder == englishWorkFolder;
        if (!entry->folder.isEmpty())
            students[entry->folder] += entry->path.isEmpty() ? QSet<QString>() : QSet{entry->id};
        if (entry->isSakais() && entry->path[0] == "timestamp.txt" && found.offset >= 0)
            survey.timings[entry->id] = Timing::at(QDateTime::fromString(
                decodeText(listing.unpacker.bytesOf(found).left(100)).trimmed(), Qt::ISODate));
    }
    if (survey.isSakai)
        survey.feedbackFolder = feedbackFolderOf(students);
    // With nothing else to go by, all the students share one folder whose name is several words.
    survey.isSakai = survey.isSakai || (students.size() == 1 && students.first().size() > 1 &&
                                        students.firstKey().count(' ') > 1);
    return survey;
}

OwnerOf readSakai(const Listing& listing) {
    return [survey = surveyOf(listing)](const ListedEntry& found) -> std::optional<Owner> {
        using Role = Owner::Role;
        if (!survey.isSakai)
            return std::nullopt;
        if (found.path.size() == 1 && found.path[0].startsWith(survey.title + "grades."))
            return Owner{.student = {}, .role = Role::Gradebook};
        const auto entry = studentEntryOf(found, survey.title);
        if (!entry)
            return std::nullopt;
        const bool isTyped =
            entry->isSakais() && entry->path[0].endsWith("submissionText.html") && found.size > 0;
        const bool isWork = !entry->isSakais() &&
                            (entry->folder.isEmpty() || entry->folder != survey.feedbackFolder) &&
                            (!entry->path.isEmpty() || !found.problem.isEmpty());
        return Owner{.student = entry->name,
                     .userId = entry->id,
                     .path = entry->path,
                     .timing = survey.timings.value(entry->id),
                     .role = isTyped  ? Role::Typed
                             : isWork ? Role::Work
                                      : Role::Systems,
                     .returnPath = entry->top + '/' + survey.feedbackFolder};
    };
}

bool needsText(const QString& name) {
    return name.endsWith("timestamp.txt") || name.endsWith("grades.csv");
}

/// Sakai shows comments.txt as HTML. A page can be attached only in the translated folder.
QList<ZipEntry> sakaiFeedback(const Feedback& feedback) {
    if (feedback.userId.isEmpty())
        return {};
    const QString top = feedback.returnPath.isEmpty()
                            ? QString("%1(%2)").arg(feedback.student, feedback.userId)
                            : feedback.returnPath.section('/', 0, 0);
    QList<ZipEntry> files{{top + "/comments.txt", asciiHtml(feedback.text).toLatin1()}};
    if (!feedback.returnPath.section('/', 1).isEmpty())
        files.append({feedback.returnPath + "/feedback.html", feedback.page.toUtf8()});
    return files;
}

} // namespace

Layout sakaiLayout() {
    return {.name = "sakai",
            .title = "Sakai",
            .read = readSakai,
            .needsText = needsText,
            .tellsTime = true,
            .feedbackFiles = sakaiFeedback,
            .feedbackHelp = Text::tr("In Sakai, choose Upload All, and tick the grade file, the "
                                     "feedback comments and the feedback attachments."),
            .wrapsFeedback = true};
}

} // namespace warren
