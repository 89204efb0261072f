#include "classroom/assignment/Assignment.h"
#include "cli/Interruption.h"
#include "cli/ProgressBar.h"
#include "cli/Terms.h"
#include "grading/coach/Coach.h"

namespace warren::cli {

void coachPlayer(const QStringList& arguments) {
    const QStringList formats{"text", "json"};
    const Arguments given(
        arguments, "GAME|ASSIGNMENT", Text::tr("Shows which lines make a program lose."),
        {Arguments::playerOption(),
         Arguments::opponentOption(),
         {"size", Text::tr("Rows and columns (the game's usual size)."), "RxC"},
         {"games", Text::tr("How many games (1000 hunts, or 200 of another game)."), "N"},
         {"seed", Text::tr("Which games to play (1)."), "N|fresh"},
         jobsOption(),
         Arguments::formatOption(formats),
         Arguments::unconfinedOption()});
    const QString format = given.choice("format", formats);
    const Assignment assignment = assignmentNamed(given.operand());
    const auto* task = std::get_if<PlayerTask>(&assignment.task);
    if (task == nullptr)
        throw InputError(
            Text::tr("The coach is for a player. A handout has its checklist instead."));
    if (assignment.coach == Assignment::Coach::Off)
        throw InputError(Text::tr("Your teacher has turned the coach off for this assignment."));

    CoachOptions options{.size = given.has("size") ? parseSize(given.value("size")) : task->size,
                         .seed = seedOf(given, Batch::practiceSeed),
                         .jobs = jobsOf(given),
                         .opponent = given.opponent(*task->game)};
    if (given.has("games"))
        options.games = wholeNumber(given.value("games"), 1, CoachOptions::mostGames, "--games");
    if (!options.opponent && !task->opponentFiles.isEmpty())
        given.requireGoAheadFor(given.operand());
    if (!options.opponent)
        options.opponent =
            task->buildOpponent(!task->opponentFiles.isEmpty() && given.confines(), Cancel());
    const ComputerPlayer player = given.player("player", *task->game);
    const CoachReport report = [&] {
        const ProgressBar bar;
        options.progress = [&](const CoachReport&, double done) {
            bar.show(qRound(100 * done), 100, {});
        };
        const Interruption interruption;
        return coach(player, options, interruption.cancel());
    }();
    if (format == "json")
        print(report.toJson());
    else
        print(Text::tr("%1 won %2 of %3 games.")
                  .arg(player.name(), grouped(report.wins), grouped(report.games)) +
              "\n\n" + report.text() + '\n');
}

} // namespace warren::cli
