#include "classroom/ClassReport.h"
#include "cli/Command.h"
#include "cli/ProgressBar.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "grading/batch/Grader.h"
#include "programs/languages/ProgramError.h"

#include <QFileInfo>
#include <QThread>

namespace warren::cli {
namespace {

struct Terms {
    Batch batch;
    int jobs = 1;
    Marking marking;
    QString format;
};

QStringList gradeFormats() {
    return {"text", "json", "csv", "gradescope"};
}

QList<QCommandLineOption> gradeOptions() {
    return {
        Arguments::playerOption(),
        {"class", Text::tr("Grade every submission in this folder or archive."), "PATH"},
        {"size", Text::tr("Rows and columns (the game's usual size)."), "RxC"},
        {"seed", Text::tr("The batch's seed (1), or \"fresh\" for a new one."), "S", "1"},
        {"games", Text::tr("How many games (10000)."), "N", "10000"},
        {"jobs", Text::tr("How many at once (all cores)."), "J",
         QString::number(std::min(QThread::idealThreadCount(), Batch::mostJobs))},
        {"against", Text::tr("Compare with this player on the same games."), "P"},
        {"points", Text::tr("The mark for winning every game (100)."), "N", "100"},
        {"mark", Text::tr("percent, or sqrt for ten times its square root."), "SCALE", "percent"},
        {"choose", Text::tr("Grade this one of a student's several players."), "STUDENT=FILE"},
        {"feedback", Text::tr("Write a page for each student into this folder."), "FOLDER"},
        Arguments::formatOption(gradeFormats()),
        Arguments::unconfinedOption()};
}

Terms termsOf(const Arguments& given) {
    constexpr double mostPoints = 1e6;
    Terms terms;
    const GameType& game = catalog::game(given.operand());
    terms.batch = {&game,
                   given.has("size") ? parseSize(given.value("size")) : game.info().usualSize,
                   given.value("seed") == "fresh" ? freshSeed() : parseSeed(given.value("seed")),
                   wholeNumber(given.value("games"), 1, Batch::mostGames, "--games")};
    game.checkSize(terms.batch.size);
    terms.jobs = static_cast<int>(wholeNumber(given.value("jobs"), 1, Batch::mostJobs, "--jobs"));
    terms.marking = {given.value("points").toDouble(),
                     given.choice("mark", {"percent", "sqrt"}) == "sqrt"};
    if (!(terms.marking.points > 0 && terms.marking.points <= mostPoints))
        throw InputError(
            Text::tr("--points must be a number above 0 and up to 1000000, not \"%1\".")
                .arg(excerpt(given.value("points"))));
    terms.format = given.choice("format", gradeFormats());
    return terms;
}

void printRows(const ClassResult& result, const Terms& terms) {
    if (terms.format == "csv")
        print(toCsv(result, terms.marking));
    else if (terms.format == "gradescope")
        print(toGradescope(result, terms.marking));
    else if (terms.format == "json")
        print(toJson(result, terms.marking));
    else
        print(toText(result, terms.marking));
}

QMap<QString, QString> choicesOf(const Arguments& given, const Download& download,
                                 const GameType& game) {
    QMap<QString, QString> choices;
    for (const QString& choice : given.values("choose")) {
        const auto& students = download.submissions();
        const auto found =
            std::find_if(students.begin(), students.end(), [&](const Submission& one) {
                return choice.startsWith(one.student + '=');
            });
        if (found == students.end())
            throw InputError(
                Text::tr("--choose takes STUDENT=FILE, and \"%1\" names no student of this class.")
                    .arg(excerpt(choice, 100)));
        const QString file = choices[found->student] = choice.mid(found->student.size() + 1);
        if (const QStringList candidates = download.pick(*found, game).candidates;
            !candidates.contains(file))
            throw InputError(Text::tr("%1 has no player called \"%2\". There are: %3.")
                                 .arg(found->student, excerpt(file, 100), candidates.join(", ")));
    }
    return choices;
}

void gradeClass(const Arguments& given, const Terms& terms) {
    if (given.has("player") || given.has("against") || terms.format == "gradescope")
        throw InputError(Text::tr("--player, --against and --format gradescope are for one "
                                  "program, and do not go with --class."));
    const Cancel never;
    const Download download(given.value("class"), Download::Holds::Class, never);
    const bool confined = !given.has("unconfined");
    ClassGrader::checkConfinement(confined, Text::tr("add --unconfined"));
    if (const QString written = download.likeliestGame();
        !written.isEmpty() && written != terms.batch.game->info().name)
        printNote(Text::tr("Most of these players are written for %1. To grade them by its rules, "
                           "give that as the game.")
                      .arg(written));
    const ClassGrader grader(download, terms.batch, confined,
                             choicesOf(given, download, *terms.batch.game));
    const ClassResult result = [&] {
        const ProgressBar bar;
        qint64 done = 0;
        const auto showRow = [&](int, const Row& row) {
            bar.show(++done, std::ssize(download.submissions()), row.student);
        };
        return ClassResult{terms.batch, grader.gradeRows(terms.jobs, never, showRow),
                           grader.gradeYardsticks(terms.jobs, never)};
    }();
    printRows(result, terms);
    if (given.has("feedback"))
        writeFeedbackPages(result, terms.marking, given.value("feedback"));
}

/// The player named by --player, which may be the folder or archive that one student handed in.
Contestant gradedPlayer(const Arguments& given, const GameType& game) {
    const QString path = given.value("player");
    if (game.info().players.contains(path) ||
        (!QFileInfo(path).isDir() && !Unpacker::isArchive(path)))
        return given.player("player", game);
    const Cancel never;
    const Download download(path, Download::Holds::OneSubmission, never);
    const Submission& submission = download.submissions()[0];
    if (!submission.problem.isEmpty())
        throw ProgramError(ProgramError::Stage::Build, submission.problem);
    const Pick pick = download.pick(submission, game);
    if (!pick.source)
        throw ProgramError(ProgramError::Stage::Build, submission.whyNoPlayer(game.info().title));
    if (!pick.why.isEmpty())
        printNote(pick.why);
    return {game, pick.source->files[0].path,
            Program::build(*pick.source, game, given.confines(), never)};
}

Grading playBatch(const Arguments& given, const Terms& terms) {
    const GameType& game = *terms.batch.game;
    const Contestant player = gradedPlayer(given, game);
    const auto against =
        given.has("against") ? std::optional(given.player("against", game)) : std::nullopt;
    const ProgressBar bar;
    const Cancel never;
    return Grader(terms.batch, terms.jobs, never).grade(player, against, [&](const Grading& soFar) {
        bar.show(soFar.grade.games, terms.batch.games, percent(soFar.grade.rate()));
    });
}

void gradePlayer(const Arguments& given, const Terms& terms) {
    if (given.has("choose") || given.has("feedback"))
        throw InputError(Text::tr("--choose and --feedback need --class."));
    try {
        const Grading grading = playBatch(given, terms);
        if (terms.format == "text")
            print(toText(grading, terms.marking));
        else if (terms.format == "json")
            print(toJson(grading, terms.marking));
        else if (grading.comparison && terms.format == "csv")
            printRows(
                {terms.batch, {Row::of(grading.grade), Row::of(grading.comparison->other)}, {}},
                terms);
        else
            printRows({terms.batch, {Row::of(grading.grade)}, {}}, terms);
    } catch (const ProgramError& error) {
        if (terms.format == "gradescope")
            printRows({terms.batch, {Row::failed(terms.batch, error.word(), error.message())}, {}},
                      terms);
        throw;
    }
}

} // namespace

void grade(const QStringList& arguments) {
    const Arguments given(arguments, "GAME",
                          Text::tr("Plays a batch of games and prints the grade."), gradeOptions());
    const Terms terms = termsOf(given);
    if (given.has("class"))
        gradeClass(given, terms);
    else
        gradePlayer(given, terms);
}

} // namespace warren::cli
