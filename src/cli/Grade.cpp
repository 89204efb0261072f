#include "cli/Grade.h"

#include "classroom/reports/ClassReport.h"
#include "core/Text.h"

#include <QThread>

namespace warren::cli {
namespace {

QStringList gradeFormats() {
    return {"text", "json", "csv", "gradescope"};
}

QList<QCommandLineOption> gradeOptions() {
    using Options = QList<QCommandLineOption>;
    return Options{Arguments::playerOption()} + classOptions() + termsOptions() +
           Options{
               {"seed", Text::tr("The batch's seed (1), or \"fresh\" for a new one."), "S"},
               jobsOption(),
               {"against", Text::tr("Compare with this player on the same games."), "P"},
               {"budget", Text::tr("Each submission's time (300 for 10000 games)."), "SECONDS"},
               {"strict",
                Text::tr("Exit with 3 if Warren or this computer leaves anyone without a mark.")},
               {"losses", Text::tr("Save a program's listed losses into this folder."), "FOLDER"},
               {"feedback",
                Text::tr("Write a page for each student into this folder, or into a zip that the "
                         "learning system takes."),
                "FOLDER|ZIP"},
               {"gradebook", Text::tr("Print this Canvas or Moodle export, filled in."), "FILE"},
               {"column", Text::tr("The gradebook's assignment, if it has several."), "TITLE"},
               {"save", Text::tr("Save the marking, to open in the window or grade again."),
                "FILE"},
               Arguments::formatOption(gradeFormats()),
               Arguments::unconfinedOption()};
}

} // namespace

QString gradeFormatOf(const Arguments& given) {
    return given.choice("format", gradeFormats());
}

QCommandLineOption jobsOption() {
    return {"jobs", Text::tr("How many at once (all cores)."), "J",
            QString::number(std::min(QThread::idealThreadCount(), Batch::mostJobs))};
}

int jobsOf(const Arguments& given) {
    return static_cast<int>(wholeNumber(given.value("jobs"), 1, Batch::mostJobs, "--jobs"));
}

void announceSeed(const Arguments& given, Seed seed) {
    if (given.value("seed") == "fresh")
        printNote(Text::tr("The fresh seed is %1. To resume or repeat this run, give --seed %1.")
                      .arg(seed));
}

void announce(const Arguments& given, const Job& job, bool isForMarks) {
    const Assignment& assignment = job.assignment();
    if (job.isSeeded())
        announceSeed(given, job.batch().seed);
    if (isForMarks && !job.seedWarning().isEmpty())
        printNote(job.seedWarning());
    if (!given.has("mark") && given.operand().toLower() == assignment.game->info().name &&
        assignment.game->scoring().ranksWins())
        printNote(Text::tr("This mark counts only wins, so a wasteful player gets as much as a "
                           "careful one. To mark %1 by its aim, add --mark efficiency.")
                      .arg(assignment.subject()));
}

void printRows(const Markbook& book, const QString& format) {
    if (format == "csv")
        print(toCsv(book));
    else if (format == "gradescope")
        print(toGradescope(book));
    else if (format == "json")
        print(toJson(book));
    else
        print(toText(book));
}

void grade(const QStringList& arguments) {
    const Arguments given(arguments, "GAME",
                          Text::tr("Grades one player or a class. GAME may also be a handout, an "
                                   "assignment file or a saved marking."),
                          gradeOptions());
    if (given.has("class") || isMarking(given.operand()))
        gradeClass(given);
    else
        gradePlayer(given);
}

} // namespace warren::cli
