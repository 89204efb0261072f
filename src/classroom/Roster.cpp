#include "classroom/Roster.h"

#include "core/Text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warren {
namespace {

/// Whose file a name at the top of a download is.
struct Owner {
    QString student;
    QString userId = {};
    QString rest = {}; ///< What is left of the name, if it names a file too.
    qint64 upload = 0;
    bool isLate = false;
};

QString withoutSuffix(const QString& name) {
    static const QRegularExpression suffix(R"((?<=.)(\.tar)?\.\w{1,5}$)");
    return QString(name).remove(suffix);
}

Owner ownerOf(const Found& found) {
    static const QRegularExpression moodle(
        R"(^(.+)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)$)");
    static const QRegularExpression canvas(R"(^(.+?)(_LATE)?_(\d+)_(\d+)_(.+)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString& name = found.path[0];
    if (const auto match = moodle.match(name); match.hasMatch())
        return {match.captured(1), match.captured(2), match.captured(3)};
    const bool isFile = (found.path.size() == 1 && !found.isFolder) || Unpacker::isArchive(name);
    if (const auto match = canvas.match(name); match.hasMatch() && isFile)
        return {match.captured(1), match.captured(3), match.captured(5),
                match.captured(4).toLongLong(), match.hasCaptured(2)};
    return isFile ? Owner{withoutSuffix(name), {}, name} : Owner{name};
}

/// True if everything lies in one folder that holds the class, and is not itself one student's.
bool isWrapped(const std::vector<Found>& found) {
    static const QStringList projectNames{"rabbit", "walker", "hunter", "player", "src"};
    bool hasContents = false;
    for (const Found& file : found) {
        if (file.path[0] != found[0].path[0] || !ownerOf(file).userId.isEmpty() ||
            file.path.value(1) == "..")
            return false;
        if (file.path.size() == 1 && !file.isFolder)
            return false;
        if (file.path.size() > 1 &&
            projectNames.contains(withoutSuffix(file.path[1]), Qt::CaseInsensitive))
            return false;
        hasContents = hasContents || file.path.size() > 1;
    }
    return hasContents;
}

void addTo(Submission& submission, const Found& found, const QStringList& path, qint64 upload) {
    constexpr qsizetype namesKept = 5;
    submission.size += found.size;
    if (!found.isFolder && !path.isEmpty() && submission.someNames.size() < namesKept)
        submission.someNames.append(excerpt(path.last()));
    if (submission.problem.isEmpty() && !found.problem.isEmpty())
        submission.problem =
            excerpt((path.isEmpty() ? found.path : path).join('/'), 100) + ": " + found.problem;
    if (submission.problem.isEmpty() && submission.size > Unpacker::studentLimit)
        submission.problem =
            Text::tr("It expands past the limit of %1 MB.").arg(Unpacker::studentLimit / megabyte);
    if (found.offset < 0 || path.isEmpty())
        return;
    // A resubmission is "Rabbit-1.java", and a second download "Rabbit (1).java".
    static const QRegularExpression copy(R"((?:-(\d{1,3})| ?\((\d{1,3})\))(?=\.\w+$))");
    const auto match = copy.match(path[0]);
    const qint64 recency = std::min<qint64>(upload, qint64{1} << 50) * 1000 +
                           (match.captured(1) + match.captured(2)).toInt();
    submission.files.push_back({found, path.join('/'), QString(path.last()).remove(copy), recency});
}

void putLatestFirst(Submission& submission) {
    std::sort(submission.files.begin(), submission.files.end(),
              [](const Submission::File& a, const Submission::File& b) {
                  return a.recency != b.recency ? a.recency > b.recency : a.path < b.path;
              });
}

} // namespace

QString Submission::whyNoPlayer(const QString& title) const {
    return someNames.isEmpty()
               ? Text::tr("Nothing was handed in.")
               : Text::tr("No Java, Python or C++ file has a player of %1. The files include: %2.")
                     .arg(title, someNames.join(", "));
}

std::vector<Submission> sortIntoStudents(std::vector<Found> found) {
    std::erase_if(found, [](const Found& file) { return file.path.isEmpty(); });
    while (isWrapped(found)) {
        for (Found& file : found)
            file.path.removeFirst();
        std::erase_if(found, [](const Found& file) { return file.path.isEmpty(); });
    }
    std::map<QString, Submission> byOwner;
    for (const Found& file : found) {
        const Owner owner = ownerOf(file);
        Submission& submission =
            byOwner[owner.userId.isEmpty() ? owner.student : '/' + owner.userId];
        submission.student =
            printable(owner.student).simplified().normalized(QString::NormalizationForm_C);
        submission.userId = owner.userId;
        submission.isLate = submission.isLate || owner.isLate;
        addTo(submission, file,
              (owner.rest.isEmpty() ? QStringList() : QStringList(owner.rest)) + file.path.mid(1),
              owner.upload);
    }

    QHash<QString, int> namesakes;
    for (const auto& entry : byOwner)
        ++namesakes[entry.second.student];
    std::vector<Submission> students;
    for (auto& [key, submission] : byOwner) {
        if (namesakes[submission.student] > 1)
            submission.student +=
                " (" +
                (submission.userId.isEmpty() ? QString::number(students.size() + 1)
                                             : submission.userId) +
                ')';
        putLatestFirst(submission);
        students.push_back(std::move(submission));
    }
    std::stable_sort(students.begin(), students.end(),
                     [](const Submission& a, const Submission& b) {
                         const auto folded = [](const QString& name) {
                             return name.normalized(QString::NormalizationForm_D).toCaseFolded();
                         };
                         return folded(a.student) < folded(b.student);
                     });
    return students;
}

Submission asOneSubmission(const std::vector<Found>& found, const QString& student) {
    Submission submission;
    submission.student = student;
    for (const Found& file : found)
        addTo(submission, file, file.path, 0);
    putLatestFirst(submission);
    return submission;
}

} // namespace warren
