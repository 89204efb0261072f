#include "classroom/ClassGrader.h"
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

/// With --strict, for a row that has no mark.
constexpr int unmarkedStatus = 3;

struct Terms {
    Batch batch;
    int jobs = 1;
    Marking marking;
    QString format;
};

QStringList gradeFormats() {
    return {"text", "json", "csv", "gradescope"};
}

QString layoutNames() {
    QStringList names;
    for (const Layout& layout : layouts())
        names.append(layout.name);
    return names.join(", ");
}

QList<QCommandLineOption> gradeOptions() {
    return {Arguments::playerOption(),
            {"class", Text::tr("Grade every submission in this folder or archive."), "PATH"},
            {"size", Text::tr("Rows and columns (the game's usual size)."), "RxC"},
            {"seed", Text::tr("The batch's seed (1), or \"fresh\" for a new one."), "S", "1"},
            {"games", Text::tr("How many games (10000)."), "N", "10000"},
            {"jobs", Text::tr("How many at once (all cores)."), "J",
             QString::number(std::min(QThread::idealThreadCount(), Batch::mostJobs))},
            {"against", Text::tr("Compare with this player on the same games."), "P"},
            {"points", Text::tr("The mark for winning every game (100)."), "N", "100"},
            {"mark",
             Text::tr("percent of games won; sqrt, ten times its root; or efficiency, by cost or "
                      "by moves against par."),
             "SCALE", "percent"},
            {"layout", Text::tr("Read the class as %1.").arg(layoutNames()), "NAME"},
            {"budget", Text::tr("Each submission's time (300 for 10000 games)."), "SECONDS"},
            {"strict",
             Text::tr("Exit with 3 if Warren or this computer leaves anyone without a mark.")},
            {"losses", Text::tr("Save a program's listed losses into this folder."), "FOLDER"},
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
    const QStringList scales{"percent", "sqrt", "efficiency"};
    terms.marking = {given.value("points").toDouble(),
                     static_cast<Marking::Scale>(scales.indexOf(given.choice("mark", scales)))};
    terms.batch.measuresEfficiency = terms.marking.scale == Marking::Scale::Efficiency;
    if (terms.batch.measuresEfficiency && !game.scoring().ranksWins())
        throw InputError(
            Text::tr("--mark efficiency does not suit %1, in which one win is as good as another.")
                .arg(game.info().title));
    if (!(terms.marking.points > 0 && terms.marking.points <= mostPoints))
        throw InputError(
            Text::tr("--points must be a number above 0 and up to 1000000, not \"%1\".")
                .arg(excerpt(given.value("points"))));
    terms.format = given.choice("format", gradeFormats());
    return terms;
}

/// Comes before the games, so that a run which is cut short has said it.
void announce(const Arguments& given, const Terms& terms) {
    if (given.value("seed") == "fresh")
        printNote(Text::tr("The fresh seed is %1. To resume or repeat this run, give --seed %1.")
                      .arg(terms.batch.seed));
    if (const QString warning = ClassGrader::warningFor(terms.batch);
        !warning.isEmpty() && (given.has("class") || terms.format == "gradescope"))
        printNote(warning);
    if (!given.has("mark") && terms.batch.game->scoring().ranksWins())
        printNote(Text::tr("This mark counts only wins, so a wasteful player gets as much as a "
                           "careful one. To mark %1 by its aim, add --mark efficiency.")
                      .arg(terms.batch.game->info().title));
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
    const qint64 budget = given.has("budget") ? wholeNumber(given.value("budget"), 1,
                                                            ClassGrader::mostBudget, "--budget")
                                              : 0;
    const Download download(given.value("class"),
                            given.has("layout") ? &layoutNamed(given.value("layout")) : nullptr,
                            never);
    const bool confined = !given.has("unconfined");
    ClassGrader::checkConfinement(confined, Text::tr("add --unconfined"));
    const ClassGrader grader(
        download, {terms.batch, confined, budget, choicesOf(given, download, *terms.batch.game)});
    announce(given, terms);
    if (terms.format != "text")
        printNote(download.roster().describe());
    if (const GameType* written = download.likeliestGame();
        written != nullptr && written != terms.batch.game)
        printNote(Text::tr("Most of these players are written for %1. To grade them by its rules, "
                           "give that as the game.")
                      .arg(written->info().name));
    ClassResult result = grader.blankResult();
    {
        const ProgressBar bar;
        qint64 done = 0;
        result.rows = grader.gradeRows(terms.jobs, never, [&](int, const Row& row) {
            bar.show(++done, std::ssize(download.submissions()), row.student);
        });
        result.yardsticks = grader.gradeYardsticks(terms.jobs, never);
    }
    printRows(result, terms);
    if (given.has("feedback"))
        writeFeedbackPages(result, terms.marking, given.value("feedback"));
    if (given.has("losses"))
        writeLostGames(result, given.value("losses"));
    if (const QString unmarked = result.unmarked(); !unmarked.isEmpty()) {
        printNote(unmarked);
        if (given.has("strict"))
            throw Exit{unmarkedStatus};
    }
}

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

Grading playBatch(const Arguments& given, const Terms& terms) {
    const GameType& game = *terms.batch.game;
    checkIsOneStudent(given.value("player"), game);
    const Contestant player = given.player("player", game);
    const auto against =
        given.has("against") ? std::optional(given.player("against", game)) : std::nullopt;
    announce(given, terms);
    const ProgressBar bar;
    const Cancel never;
    return Grader(terms.batch, terms.jobs, never).grade(player, against, [&](const Grading& soFar) {
        bar.show(soFar.grade.games, terms.batch.games, percent(soFar.grade.rate()));
    });
}

void gradePlayer(const Arguments& given, const Terms& terms) {
    for (const char* option : {"choose", "feedback", "layout", "budget"})
        if (given.has(option))
            throw InputError(Text::tr("--%1 needs --class.").arg(option));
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
        if (given.has("losses"))
            writeLostGames({terms.batch, {Row::of(grading.grade)}, {}}, given.value("losses"));
    } catch (const ProgramError& error) {
        // A results file always has a score, so there is none where the computer is at fault.
        if (terms.format == "gradescope" && !error.isTheComputers())
            printRows({terms.batch, {Row::failed(terms.batch, error)}, {}}, terms);
        if (given.has("strict") && !Row::failed(terms.batch, error).hasMark()) {
            printNote(error.message());
            throw Exit{unmarkedStatus};
        }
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
