#include "classroom/Download.h"

#include "core/GameType.h"
#include "core/InputError.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warren {
namespace {

QString folderOf(const SourceFile& file) {
    return file.path.section('/', 0, -2);
}

struct Candidate {
    qsizetype index;
    /// The lower the likelier, in order of weight; reasonFor() has a reason for each.
    std::array<qint64, 6> doubts;
};

QString reasonFor(const Candidate& chosen, const Candidate& second) {
    const QStringList reasons{Text::tr("the other is the assignment's own, unchanged"),
                              Text::tr("the other looks like a backup or a test"),
                              Text::tr("it has the name that the assignment asks for"),
                              Text::tr("it was uploaded last"),
                              Text::tr("its file is named after its class"),
                              Text::tr("it is nearest the top"),
                              Text::tr("it is first by name")};
    return reasons[std::mismatch(chosen.doubts.begin(), chosen.doubts.end(), second.doubts.begin())
                       .first -
                   chosen.doubts.begin()];
}

Candidate weigh(qsizetype index, const Submission::File& file, const Outline& outline,
                const QString& className) {
    static const QRegularExpression handedOut(
        R"(decide(Move)?\s*\(\s*\)\s*\{\s*return\s+(\w+\.)*random\w*\s*\([^;]*\)\s*;\s*\})");
    static const QRegularExpression spare(
        R"((^|[/_ .-])(old|backup|bak|copy|tests?|starter)([/_ .-]|\d))",
        QRegularExpression::CaseInsensitiveOption);
    return {index,
            {handedOut.match(outline.code).hasMatch(), spare.match(file.path).hasMatch(),
             !QStringList{"Rabbit", "Walker", "Hunter"}.contains(className), -file.recency,
             !file.name.startsWith(className + '.', Qt::CaseInsensitive), file.path.count('/')}};
}

} // namespace

Download::Download(const QString& path, Holds holds, const Cancel& cancel)
    : unpacker_(path, cancel) {
    const std::vector<Found> found = unpacker_.takeFound();
    submissions_ = sortIntoStudents(found);
    if (holds == Holds::OneSubmission) {
        if (std::count_if(submissions_.begin(), submissions_.end(),
                          [](const Submission& one) { return !one.userId.isEmpty(); }) > 1)
            throw InputError(
                Text::tr("%1 holds several students' work. Grade it with --class.").arg(path));
        submissions_ = {asOneSubmission(found, QFileInfo(path).fileName())};
    }
    if (submissions_.empty())
        throw InputError(Text::tr("%1 holds no submissions.").arg(path));
}

QList<SourceFile> Download::filesOf(const Submission& submission) const {
    const std::lock_guard lock(mutex_);
    QList<SourceFile> files;
    for (const Submission::File& file : submission.files)
        files.append({file.path, file.name, unpacker_.textOf(file.found)});
    return files;
}

Pick Download::pick(const Submission& submission, const GameType& game,
                    const QString& preferred) const {
    const QList<SourceFile> files = filesOf(submission);
    std::vector<Candidate> candidates;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const Outline outline(files[index].text,
                              languageOfFile(files[index].name).value_or(Language::Java));
        const QString className = playerClassIn(outline);
        const QString family = outline.interface == "matuszek" ? "rabbit" : outline.interface;
        if (!className.isEmpty() && (family.isEmpty() || family == game.info().family))
            candidates.push_back(weigh(index, submission.files[index], outline, className));
    }
    if (candidates.empty())
        return {};
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.doubts < b.doubts; });

    Pick pick;
    for (const Candidate& candidate : candidates)
        pick.candidates.append(files[candidate.index].path);
    const qsizetype chosen = std::max<qsizetype>(0, pick.candidates.indexOf(preferred));
    const SourceFile& main = files[candidates[chosen].index];
    if (candidates.size() > 1)
        pick.why = Text::tr("Graded %1, not %2: %3.")
                       .arg(main.path, pick.candidates[chosen == 0 ? 1 : 0],
                            main.path == preferred ? Text::tr("the teacher chose it")
                                                   : reasonFor(candidates[0], candidates[1]));
    QList<SourceFile> neighbours = files;
    neighbours.removeIf([&](const SourceFile& file) {
        return file.path == main.path || folderOf(file) != folderOf(main);
    });
    pick.source = Source::gather(main, neighbours);
    return pick;
}

QString Download::likeliestGame() const {
    constexpr std::size_t enough = 20;
    QMap<QString, int> votes;
    for (std::size_t index = 0; index < std::min(enough, submissions_.size()); ++index) {
        for (const SourceFile& file : submissions_[index].problem.isEmpty()
                                          ? filesOf(submissions_[index])
                                          : QList<SourceFile>())
            if (const Source source = Source::gather(file, {});
                !source.className.isEmpty() && !source.game().isEmpty())
                ++votes[source.game()];
    }
    return votes.isEmpty() ? QString() : std::max_element(votes.begin(), votes.end()).key();
}

} // namespace warren
