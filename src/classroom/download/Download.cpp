#include "classroom/download/Download.h"

#include "core/InputError.h"

#include <QFileInfo>

namespace warren {
namespace {

bool anyLayoutNeeds(const QString& name) {
    return std::any_of(layouts().begin(), layouts().end(), [&](const Layout& layout) {
        return layout.needsText != nullptr && layout.needsText(name);
    });
}

/// Returns the first megabyte of a submission, and its likeliest players wherever they are.
QList<SourceFile> worthKeeping(QList<SourceFile> files, const Assignment& assignment) {
    constexpr qsizetype mostPlayers = 8;
    qint64 room = megabyte;
    QSet<QString> spare;
    for (const SourceFile& file : std::as_const(files))
        if ((room -= file.text.size()) < 0)
            spare.insert(file.path);
    if (spare.isEmpty())
        return files;
    const FoundPlayer first = assignment.findWork(files);
    if (first.obstacle)
        spare.remove(first.obstacle->place.file);
    for (const QString& candidate : QStringList(QString()) + first.candidates.mid(1, mostPlayers))
        if (const FoundPlayer pick =
                candidate.isEmpty() ? first : assignment.findWork(files, candidate);
            pick.source)
            for (const SourceFile& file : pick.source->files)
                spare.remove(file.path);
    files.removeIf([&](const SourceFile& file) { return spare.contains(file.path); });
    return files;
}

QString subjectOf(const QList<SourceFile>& files) {
    if (const FoundPlayer pick = findPlayer(files, {}); pick.source)
        return pick.source->game->info().name;
    for (const Handout* handout : handouts())
        if (!handout->pick(files).isEmpty())
            return handout->facts().name;
    return {};
}

} // namespace

Download::Download(const QString& path, const Layout* layout, const Cancel& cancel)
    : path_(QFileInfo(path).absoluteFilePath()), unpacker_(path, cancel, anyLayoutNeeds),
      roster_(Roster::of(unpacker_.takeFound(), unpacker_, layout)) {
    if (isFeedbackZip(path))
        throw InputError(
            Text::tr("%1 holds feedback that Warren wrote, and not the students' work.").arg(path));
    if (submissions().empty())
        throw InputError(Text::tr("%1 holds no submissions.").arg(path));
}

Submission Download::read(const ListedAttempt& work, const Assignment& assignment) const {
    Submission submission{{}, work.fileCount, work.someNames, work.unread, work.hasTyped};
    try {
        submission.documents = work.readDocuments(unpacker_);
        submission.sources = worthKeeping(filesOf(work), assignment);
    } catch (const InputError& error) {
        submission.unread.prepend({error.message(), true});
    }
    return submission;
}

QString Download::likeliestSubject() const {
    constexpr std::size_t enough = 20;
    QStringList votes;
    for (std::size_t index = 0; index < std::min(enough, submissions().size()); ++index) {
        try {
            votes.append(subjectOf(filesOf(submissions()[index])));
        } catch (const InputError&) {
            // The student's own row will say why the files cannot be read.
            continue;
        }
    }
    votes.removeAll(QString());
    const auto most =
        std::ranges::max_element(votes, {}, [&](const QString& vote) { return votes.count(vote); });
    return most == votes.end() ? QString() : *most;
}

} // namespace warren
