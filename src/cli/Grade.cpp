#include "cli/Grade.h"

namespace warren::cli {
namespace {

QStringList gradeFormats() {
    return {"text", "json", "csv", "gradescope"};
}

QList<QCommandLineOption> gradeOptions() {
    using Options = QList<QCommandLineOption>;
    return Options{Arguments::playerOption()} + classOptions() + termsOptions() +
           Options{
               {"seed", Text::tr("A number, or \"fresh\" (1 for a player, fresh for a class)."),
                "S"},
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
               {"gradebook",
                Text::tr("Print the marks for import, from this export of a gradebook."), "FILE"},
               {"groups", Text::tr("Canvas's export of who is in which group."), "FILE"},
               {"days-late", Text::tr("Say how late a student's work is."), "STUDENT=N"},
               {"extension", Text::tr("Give a student this many more days."), "STUDENT=N"},
               {"attempt", Text::tr("Count this attempt, where 1 is the first (the latest)."),
                "STUDENT=N"},
               {"metadata", Text::tr("Gradescope's submission_metadata.json, for lateness."),
                "FILE"},
               {"column", Text::tr("The gradebook's assignment, if it has several."), "TITLE"},
               {"save", Text::tr("Save the marking, to open in the window or grade again."),
                "FILE"},
               Arguments::formatOption(gradeFormats()),
               Arguments::unconfinedOption()};
}

} // namespace

void grade(const QStringList& arguments) {
    const Arguments given(arguments, "GAME",
                          Text::tr("Grades one player or a class. GAME may also be a handout, an "
                                   "assignment file or a saved marking."),
                          gradeOptions());
    const QString format = given.choice("format", gradeFormats());
    if (given.has("class") || isMarking(given.operand()))
        gradeClass(given, format);
    else
        gradePlayer(given, format);
}

} // namespace warren::cli
