#include "classroom/assess/Assess.h"
#include "classroom/assignment/GradescopeMetadata.h"
#include "classroom/reports/ClassReport.h"
#include "classroom/reports/StudentFiles.h"
#include "cli/Grade.h"
#include "cli/Interruption.h"
#include "cli/ProgressBar.h"

#include <QFileInfo>

namespace warren::cli {
namespace {

/// --player may name the folder or archive that one student handed in, but not a whole class's.
void checkIsOneStudent(const QString& path, const TaskInfo& task) {
    if (task.baselines.contains(path.toLower()) ||
        !(QFileInfo(path).isDir() || Unpacker::isArchive(path)))
        return;
    const Cancel never;
    Unpacker unpacker(path, never);
    if (std::ranges::count_if(Roster::of(unpacker.takeFound(), unpacker, nullptr).submissions,
                              [](const ListedWork& work) { return !work.userId.isEmpty(); }) > 1)
        throw InputError(
            Text::tr("%1 holds several students' work. Grade it with --class.").arg(path));
}

/// A player may be built in or any executable, and may have an opponent and a player to compare.
Candidate candidateOf(const Arguments& given, const PlayerTask& task, const Assignment& assignment,
                      AssessOptions& options) {
    if (!assignment.languages.isEmpty() && QFileInfo::exists(given.value("player")))
        assignment.findWorkAt(given.value("player"), Cancel());
    // A teacher who uploads an autograder has chosen to run it in Gradescope's container.
    if (!task.opponentFiles.isEmpty() && !given.has("opponent") &&
        given.value("format").toLower() != "gradescope")
        given.requireGoAheadFor(given.operand());
    options.confined = !task.opponentFiles.isEmpty() && given.confines();
    options.opponent = given.opponent(*task.game);
    if (given.has("against"))
        options.against = given.player("against", *task.game);
    return given.player("player", *task.game);
}

Candidate candidateOf(const Arguments& given, const HandoutTask& /*task*/,
                      const Assignment& /*assignment*/, AssessOptions& options) {
    given.requireGoAheadIfArchive("player");
    options.confined = given.confines();
    return given.required("player", Text::tr("a file, a folder or an archive"));
}

Result resultOf(const Arguments& given, const Assignment& assignment, AssessOptions options) try {
    const Candidate candidate =
        std::visit([&](const auto& task) { return candidateOf(given, task, assignment, options); },
                   assignment.task);
    const ProgressBar bar;
    options.progress = [&](const ComparedGrade& soFar) {
        bar.show(soFar.grade.games, soFar.grade.batch.games, percent(soFar.grade.rate()));
    };
    const Interruption interruption;
    Result result = assess(assignment, candidate, options, interruption.cancel());
    if (const auto* path = std::get_if<QString>(&candidate))
        result.file = *path;
    return result;
} catch (const ProgramError& error) {
    return Result::of(error);
}

/// Applies --metadata to the one student, and returns the extra data for Gradescope's results.
QJsonObject applyMetadata(const Arguments& given, Markbook& book) {
    MarkScheme& scheme = book.assignment.scheme;
    if (!given.has("metadata") || !scheme.penalisesLateness() || !book.students[0].result->hasRun())
        return {};
    const QString work = given.value("player");
    const auto metadata = GradescopeMetadata::read(
        given.value("metadata"),
        QFileInfo::exists(work) ? sourcesAt(work, Cancel()) : QList<SourceFile>());
    scheme.due = metadata.due.isValid() ? metadata.due : scheme.due;
    if (!scheme.due.isValid())
        throw InputError(Text::tr(
            "Late work loses marks, but neither Gradescope nor the assignment has a due date."));
    book.students[0].attempts[0].timing = metadata.timing;
    return metadata.extraData;
}

void printReport(Markbook book, const QString& format, const QJsonObject& extraData) {
    const auto* games = std::get_if<ComparedGrade>(&book.students[0].result->measured);
    if (games != nullptr && games->comparison && format == "csv")
        book.students.append(Student::of(Result::of(ComparedGrade{games->comparison->other, {}})));
    const Report report = Report::of(book);
    const StudentReport& row = report.students[0];
    if (format == "csv")
        print(toCsv(report));
    else if (format == "gradescope")
        print(toGradescope(report, extraData));
    else if (format == "json")
        print(report.detailsOf(row, Seeds::Shown).json);
    else
        print(report.detailsOf(row, Seeds::Shown).text + '\n' + row.markText + '\n');
    if (format == "gradescope" && !report.seedWarning().isEmpty())
        printNote(report.seedWarning());
}

} // namespace

void gradePlayer(const Arguments& given, const QString& format) {
    for (const char* option : {"choose", "feedback", "layout", "budget", "gradebook", "column",
                               "groups", "days-late", "extension", "attempt", "save"})
        if (given.has(option))
            throw InputError(Text::tr("--%1 needs --class.").arg(option));
    if (given.has("metadata") && format != "gradescope")
        throw InputError(Text::tr("--metadata needs --format gradescope."));
    Markbook book{withTermsButOpponent(assignmentNamed(given.operand()), given)};
    if (MarkScheme& scheme = book.assignment.scheme; !scheme.rubric.isEmpty()) {
        scheme = scheme.automaticPart();
        printNote(Text::tr("This is the automatic part. The teacher also marks by a rubric."));
    }
    const TaskInfo task = book.assignment.info();
    book.seed = seedOf(given, Batch::practiceSeed, task.usesSeed);
    checkIsOneStudent(given.value("player"), task);
    const Result result =
        resultOf(given, book.assignment, {.seed = book.seed, .jobs = jobsOf(given)});
    book.students = {Student::of(result)};
    const QJsonObject extraData = applyMetadata(given, book);
    const bool hasMark = markOf(result, book.assignment.scheme).has_value();
    // Gradescope's results always have a score, so none are printed where there is no mark.
    const bool isGradescope = format == "gradescope";
    if (isGradescope ? hasMark : result.hasRun())
        printReport(book, format, extraData);
    if (given.has("losses"))
        writeLostGames(book, given.value("losses"));
    if (result.hasRun() && hasMark)
        return;
    printNote(result.hasRun()
                  ? Text::tr("A requirement has to be checked by hand, so there is no mark yet.")
                  : result.reason);
    if (!hasMark && (given.has("strict") || (isGradescope && result.hasRun())))
        throw Exit{unmarkedStatus};
    if (!result.hasRun())
        throw Exit{1};
}

} // namespace warren::cli
