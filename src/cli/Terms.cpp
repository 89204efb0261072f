#include "cli/Terms.h"

#include "core/InputError.h"
#include "games/Catalog.h"

#include <QFileInfo>

namespace warren::cli {
namespace {

double numberOf(const Arguments& given, const QString& option, double least, double most) {
    bool isNumber = false;
    const double value = given.value(option).toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most))
        throw InputError(
            Text::tr("--%1 must be a number from %2 to %3, not \"%4\".")
                .arg(option, pointsText(least), pointsText(most), excerpt(given.value(option))));
    return value;
}

void overruleBoards(Assignment& assignment, const Arguments& given) {
    if (given.has("size") && given.has("level"))
        throw InputError(Text::tr("A level has its own size, so give --level or --size."));
    if (given.has("size")) {
        assignment.size = parseSize(given.value("size"));
        if (!std::exchange(assignment.levels, {}).isEmpty())
            assignment.games = Batch().games;
    }
    QList<Board> levels;
    for (const QString& level : given.values("level"))
        levels.append(catalog::boardNamed(level));
    if (!levels.isEmpty())
        assignment.setLevels(levels);
    if (given.has("games"))
        assignment.games = wholeNumber(given.value("games"), 1, Batch::mostGames, "--games");
}

} // namespace

QList<QCommandLineOption> termsOptions() {
    return {
        {"size", Text::tr("Rows and columns (the game's usual size)."), "RxC"},
        {"level", Text::tr("Play this level, and any others given so, once each."), "FILE|ID"},
        Arguments::opponentOption(),
        {"games", Text::tr("How many games (10000)."), "N"},
        {"points", Text::tr("Full marks (100)."), "N"},
        {"mark",
         Text::tr("percent of games won; sqrt, ten times its root; or efficiency, by cost or "
                  "by moves against par."),
         "SCALE"},
        {"weights", Text::tr("How much a handout's requirements count (1 each)."), "NAME=N,..."},
        {"languages", Text::tr("Allow only these, as in java,python."), "LIST"},
        {"late", Text::tr("The percentage of the points that a day late costs (0)."), "N"}};
}

Assignment assignmentNamed(const QString& operand) {
    const bool isFile = !Assignment::names().contains(operand.toLower()) &&
                        (QFileInfo(operand).isFile() || operand.contains('.'));
    return isFile ? Assignment::open(operand) : Assignment::named(operand);
}

Assignment assignmentOf(const Arguments& given) {
    return overruled(assignmentNamed(given.operand()), given);
}

bool isMarking(const QString& operand) {
    const JsonFormat& format = Markbook::format();
    return !Assignment::names().contains(operand.toLower()) &&
           (operand.endsWith('.' + format.suffix) || format.claims(operand));
}

Assignment overruled(Assignment assignment, const Arguments& given) {
    if (given.has("opponent"))
        assignment.readOpponent(given.value("opponent"));
    return overruledButForOpponent(std::move(assignment), given);
}

Assignment overruledButForOpponent(Assignment assignment, const Arguments& given) {
    if (assignment.handout == nullptr) {
        if (given.has("weights"))
            throw InputError(Text::tr("--weights is for a handout, and %1 is marked by its games.")
                                 .arg(assignment.name()));
        if (given.has("mark"))
            assignment.marking.scale = static_cast<Marking::Scale>(
                Assignment::scaleWords().indexOf(given.choice("mark", Assignment::scaleWords())));
    } else {
        for (const char* option : {"size", "games", "mark"})
            if (given.has(option))
                printNote(Text::tr("--%1 has no effect on a handout.").arg(option));
        if (given.has("weights"))
            assignment.weights =
                readWeights(given.value("weights"), assignment.handout->facts().requirements);
    }
    overruleBoards(assignment, given);
    if (given.has("points"))
        assignment.marking.points =
            numberOf(given, "points", Assignment::leastPoints, Assignment::mostPoints);
    if (given.has("late"))
        assignment.latePenalty = numberOf(given, "late", 0, 100);
    if (given.has("languages")) {
        assignment.languages.clear();
        for (const QString& name : given.value("languages").split(','))
            assignment.languages.append(languageNamed(name));
    }
    assignment.check();
    return assignment;
}

Seed seedOf(const Arguments& given, Seed usual) {
    return !given.has("seed")               ? usual
           : given.value("seed") == "fresh" ? freshSeed()
                                            : parseSeed(given.value("seed"));
}

QList<QCommandLineOption> classOptions() {
    QStringList names;
    for (const Layout& layout : layouts())
        names.append(layout.name);
    return {{"class", Text::tr("Every submission in this folder or archive."), "PATH"},
            {"layout", Text::tr("Read the class as %1.").arg(names.join(", ")), "NAME"},
            {"choose", Text::tr("Take this one of a student's several players."), "STUDENT=FILE"}};
}

Markbook classOf(const Arguments& given, const std::shared_ptr<const Job>& job) {
    const Cancel never;
    const Download download(required(given, "class", Text::tr("the class's folder or archive")),
                            given.has("layout") ? &layoutNamed(given.value("layout")) : nullptr,
                            never);
    if (const QString written = download.likeliestSubject();
        !written.isEmpty() && written != job->assignment().name() &&
        // Those who write a fox hand their rabbits in too.
        !job->batch().game->info().kit.isSecondSide)
        printNote(Text::tr("Most of these players are written for %1. To grade them by its rules, "
                           "give that as the game.")
                      .arg(written));
    return Markbook::of(download, job, never);
}

void chooseFiles(const Arguments& given, Markbook& book) {
    for (const QString& choice : given.values("choose")) {
        const auto found =
            std::ranges::find_if(std::as_const(book.students), [&](const Student& one) {
                return choice.startsWith(one.name + '=');
            });
        if (found == book.students.cend())
            throw InputError(
                Text::tr("--choose takes STUDENT=FILE, and \"%1\" names no student of this class.")
                    .arg(excerpt(choice, 100)));
        Judgement judgement = found->judgement;
        judgement.file = choice.mid(found->name.size() + 1);
        if (const QStringList candidates = book.job->pick(found->corrected(), {}).candidates;
            !candidates.contains(judgement.file))
            throw InputError(
                Text::tr("%1 has no player called \"%2\". There are: %3.")
                    .arg(found->name, excerpt(judgement.file, 100), candidates.join(", ")));
        book.judge(static_cast<int>(found - book.students.cbegin()), judgement);
    }
}

QString required(const Arguments& given, const QString& option, const QString& what) {
    if (!given.has(option))
        throw InputError(Text::tr("Give --%1, with %2.").arg(option, what));
    return given.value(option);
}

} // namespace warren::cli
