#include "classroom/Download.h"

#include "core/InputError.h"

#include <QFileInfo>

namespace warren {
namespace {

bool anyLayoutNeeds(const QString& name) {
    return std::any_of(layouts().begin(), layouts().end(), [&](const Layout& layout) {
        return layout.needsText != nullptr && layout.needsText(name);
    });
}

/// All of a submission, unless it is large: then its likeliest players, and as much more as fits.
QList<SourceFile> worthKeeping(QList<SourceFile> files, const Job& job) {
    constexpr qsizetype mostPlayers = 8;
    qint64 room = megabyte;
    QSet<QString> spare;
    for (const SourceFile& file : std::as_const(files))
        if ((room -= file.text.size()) < 0)
            spare.insert(file.path);
    if (spare.isEmpty())
        return files;
    const FoundPlayer first = job.pick(files, {});
    if (first.obstacle)
        spare.remove(first.obstacle->place.file);
    for (const QString& candidate : QStringList(QString()) + first.candidates.mid(1, mostPlayers))
        if (const FoundPlayer pick = candidate.isEmpty() ? first : job.pick(files, candidate);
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
    if (submissions().empty())
        throw InputError(Text::tr("%1 holds no submissions.").arg(path));
}

QList<Student> Download::students(const Job& job, const Cancel& cancel) const {
    QList<Student> all;
    QSet<QString> texts; // Many hand in the same copy of the rules.
    for (const Submission& submission : submissions()) {
        cancel.check();
        Student student{submission.student, submission.userId, submission.upload,
                        submission.isLate};
        Student::Files& work = student.work;
        work = {
            {}, submission.fileCount, submission.someNames, submission.unread, submission.hasTyped};
        try {
            work.sources = worthKeeping(filesOf(submission), job);
        } catch (const InputError& error) {
            work.unread.prepend({error.message(), true});
        }
        for (SourceFile& file : work.sources)
            file.text = *texts.insert(file.text);
        all.append(student);
    }
    return all;
}

QList<League::Entrant> Download::entrants(League::Side side, const Cancel& cancel) const {
    QList<League::Entrant> all;
    for (const Submission& submission : submissions()) {
        cancel.check();
        try {
            if (const auto entrant =
                    League::entrantIn(side, submission.student, filesOf(submission)))
                all.append(*entrant);
        } catch (const InputError& error) {
            all.append({submission.student, Source(), error.message()});
        }
    }
    return all;
}

QString Download::likeliestSubject() const {
    constexpr std::size_t enough = 20;
    QStringList votes;
    for (std::size_t index = 0; index < std::min(enough, submissions().size()); ++index) {
        try {
            votes.append(subjectOf(filesOf(submissions()[index])));
        } catch (const InputError&) {
            // Its own row will say why.
            continue;
        }
    }
    votes.removeAll(QString());
    const auto most =
        std::ranges::max_element(votes, {}, [&](const QString& vote) { return votes.count(vote); });
    return most == votes.end() ? QString() : *most;
}

} // namespace warren
