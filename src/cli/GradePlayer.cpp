#include "classroom/reports/ClassReport.h"
#include "classroom/reports/StudentFiles.h"
#include "cli/Grade.h"
#include "cli/ProgressBar.h"
#include "core/InputError.h"
#include "grading/batch/Grader.h"

#include <QFileInfo>

namespace warren::cli {
namespace {

/// --player may name the folder or archive that one student handed in, but not a class's.
void checkIsOneStudent(const QString& path, const GameType& game) {
    if (game.info().players.contains(path.toLower()) ||
        !(QFileInfo(path).isDir() || Unpacker::isArchive(path)))
        return;
    const Cancel never;
    Unpacker unpacker(path, never);
    const std::vector<Submission> students =
        Roster::of(unpacker.takeFound(), unpacker, nullptr).submissions;
    if (std::count_if(students.begin(), students.end(),
                      [](const Submission& one) { return !one.userId.isEmpty(); }) > 1)
        throw InputError(
            Text::tr("%1 holds several students' work. Grade it with --class.").arg(path));
}

Markbook bookOf(const std::shared_ptr<const Job>& job, const QList<Row>& rows) {
    Markbook book{job};
    for (const Row& row : rows)
        book.students.append(Student::of(row));
    return book;
}

void playBatch(const Arguments& given, const std::shared_ptr<const Job>& job) {
    const Batch& batch = job->batch();
    const Assignment& assignment = job->assignment();
    const QString format = gradeFormatOf(given);
    const Cancel never;
    if (!assignment.languages.isEmpty() && QFileInfo::exists(given.value("player")))
        job->pickAt(given.value("player"), never);
    const std::optional<ComputerPlayer> opponent =
        given.has("opponent") ? given.opponent(*batch.game)
                              : assignment.buildOpponent(
                                    !assignment.opponentFiles.isEmpty() && given.confines(), never);
    const ComputerPlayer player = given.player("player", *batch.game).facing(opponent);
    const auto against = given.has("against")
                             ? std::optional(given.player("against", *batch.game).facing(opponent))
                             : std::nullopt;
    announce(given, *job, format == "gradescope");
    ComparedGrade grading;
    {
        const ProgressBar bar;
        grading = Grader(batch, jobsOf(given), never)
                      .grade(player, against, [&](const ComparedGrade& soFar) {
                          bar.show(soFar.grade.games, batch.games, percent(soFar.grade.rate()));
                      });
    }
    const Row row = Row::of(grading.grade);
    if (format == "text")
        print(toText(grading, assignment.marking));
    else if (format == "json")
        print(toJson(grading, assignment.marking));
    else if (grading.comparison && format == "csv")
        printRows(bookOf(job, {row, Row::of(grading.comparison->other)}), format);
    else
        printRows(bookOf(job, {row}), format);
    if (given.has("losses"))
        writeLostGames(bookOf(job, {row}), given.value("losses"));
}

void checkHandout(const Arguments& given, const std::shared_ptr<const Job>& job) {
    for (const char* option : {"against", "losses", "opponent"})
        if (given.has(option))
            throw InputError(Text::tr("--%1 is for a player, and not for a handout.").arg(option));
    const QString path = required(given, "player", Text::tr("a file, a folder or an archive"));
    const QString format = gradeFormatOf(given);
    const Cancel never;
    Row row = job->run(job->pickAt(path, never), {given.confines()}, never);
    row.file = path;
    const Markbook book = bookOf(job, {row});
    const Student& student = book.students[0];
    const bool hasMark = book.markOf(student).has_value();
    if (format == "text")
        print(QString("%1: %2\n\n%3\n%4\n")
                  .arg(book.assignment().heading(), path, reportOf(student, book),
                       describeMark(student, book)));
    else if (format == "json")
        print(job->toJson(student));
    else if (hasMark || format != "gradescope")
        printRows(book, format);
    if (!hasMark) {
        printNote(Text::tr("Every requirement is to be checked by hand, so there is no mark."));
        if (given.has("strict") || format == "gradescope")
            throw Exit{unmarkedStatus};
    }
}

} // namespace

void gradePlayer(const Arguments& given) {
    for (const char* option :
         {"choose", "feedback", "layout", "budget", "gradebook", "column", "save"})
        if (given.has(option))
            throw InputError(Text::tr("--%1 needs --class.").arg(option));
    const auto job = Job::of(overruledButForOpponent(assignmentNamed(given.operand()), given),
                             seedOf(given, Batch::practiceSeed));
    const QString format = gradeFormatOf(given);
    jobsOf(given);
    try {
        checkIsOneStudent(given.value("player"), *job->batch().game);
        (job->assignment().handout != nullptr ? checkHandout : playBatch)(given, job);
    } catch (const ProgramError& error) {
        // A results file always has a score, so there is none where the computer is at fault.
        if (format == "gradescope" && !error.isTheComputers())
            printRows(bookOf(job, {Row::of(error)}), format);
        if (given.has("strict") && !Row::of(error).isTheirs()) {
            printNote(error.message());
            throw Exit{unmarkedStatus};
        }
        throw;
    }
}

} // namespace warren::cli
