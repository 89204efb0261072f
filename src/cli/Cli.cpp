#include "cli/Cli.h"

#include "cli/Command.h"
#include "core/InputError.h"
#include "programs/languages/ProgramError.h"

namespace warren::cli {
namespace {

using Handler = void (*)(const QStringList&);

Handler handlerOf(const QString& name) {
    static const QMap<QString, Handler> handlers{
        {"play", play},     {"run", run},           {"show", show},
        {"grade", grade},   {"coach", coachPlayer}, {"new", newPlayer},
        {"doctor", doctor}, {"compare", compare},   {"league", holdLeague},
        {"assign", assign}, {"hand-in", handIn},    {"autograder", autograder}};
    return handlers.value(name);
}

QString overview() {
    return Text::tr(
        "Warren: Rabbit Hunt, Force Field and Demon Hunt.\n\n"
        "  warren [ID|FILE]                       open the window\n"
        "  warren play ID|LEVEL                   play Demon Hunt or Force Field as text\n"
        "  warren run ID|LEVEL --player P         play one game and print it\n"
        "  warren show RECORD                     check a saved game and print it\n"
        "  warren grade GAME --player P           play a batch and print the grade\n"
        "  warren grade GAME --class FOLDER|ZIP   grade every submission in it\n"
        "  warren coach GAME --player P           show which lines lose the games\n"
        "  warren compare [GAME] --class PATH     list the students whose code is alike\n"
        "  warren league PATH                     play every rabbit against every fox\n"
        "  warren assign GAME                     print an assignment file\n"
        "  warren hand-in ASSIGNMENT              make the one file to upload\n"
        "  warren autograder ASSIGNMENT           make a Gradescope autograder\n"
        "  warren new GAME --language LANGUAGE    print a starter, or put it --into DIR\n"
        "  warren doctor                          check that each language works here\n"
        "  warren --version\n\n"
        "GAME is rabbit, rabbit-matuszek, fox, puzzle or demon. To grade, it may also be\n"
        "puzzle-handout, demon-handout, an assignment file or a saved marking.\n"
        "ID is like rabbit:22x22:7, puzzle:classic or demon:5x5:7.\n"
        "P is a built-in player, such as random, or the path of a program.\n"
        "\"warren COMMAND --help\" lists a command's options.\n");
}

} // namespace

bool wantsCommand(const QStringList& arguments) {
    return arguments.size() > 1 ||
           (arguments.size() == 1 && (handlerOf(arguments[0]) != nullptr ||
                                      arguments[0].startsWith('-') || arguments[0] == "help"));
}

int reportBadInput(const QString& message) {
    printNote(message);
    return 2;
}

int reportNoDisplay() {
    return reportBadInput(
        Text::tr("There is no display to open the window on. The commands, such as play, "
                 "run and grade, need none; see \"warren --help\"."));
}

int execute(const QStringList& arguments) {
    try {
        const QString& first = arguments[0];
        if (const Handler handler = handlerOf(first))
            handler(arguments);
        else if (first == "--help" || first == "-h" || first == "help")
            print(overview());
        else if (first == "--version" || first == "-v")
            print(QString("warren " WARREN_VERSION "\n"));
        else
            throw InputError(
                Text::tr("\"%1\" is not a command or an option of Warren's; see \"warren --help\".")
                    .arg(excerpt(first)));
        return 0;
    } catch (const Exit& exit) {
        return exit.status;
    } catch (const Cancelled&) {
        // A shell gives this status to a command that Ctrl+C has ended.
        constexpr int interruptedStatus = 130;
        printNote(Text::tr("Interrupted."));
        return interruptedStatus;
    } catch (const InputError& error) {
        return reportBadInput(error.message());
    } catch (const ProgramError& error) {
        printNote(error.message());
        return 1;
    }
}

} // namespace warren::cli
