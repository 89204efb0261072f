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
               {"gradebook", Text::tr("Print this Canvas or Moodle export, filled in."), "FILE"},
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
