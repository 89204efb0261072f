#include "cli/Terms.h"

#include "classroom/markbook/MarkbookStore.h"
#include "games/Catalog.h"

#include <QFileInfo>
#include <QThread>

namespace warren::cli {
namespace {

void applyOptions(const Arguments& given, PlayerTask& task, MarkScheme& scheme) {
    if (given.has("weights"))
        throw InputError(Text::tr("--weights is for a handout, and %1 is marked by its games.")
                             .arg(task.info().name));
    if (given.has("mark"))
        scheme.setScale(static_cast<MarkScheme::Scale>(
            MarkScheme::scaleWords().indexOf(given.choice("mark", MarkScheme::scaleWords()))));
    if (given.has("full-marks"))
        scheme.fullMarksAt = given.number("full-marks", MarkScheme::leastFullMarksAt, 100);
    if (given.has("size-penalty"))
        scheme.sizePenalty = given.number("size-penalty", 0, 100);
    if (given.has("size")) {
        task.size = parseSize(given.value("size"));
        if (!std::exchange(task.levels, {}).isEmpty())
            task.games = PlayerTask().games;
    }
    if (given.has("games"))
        task.games = wholeNumber(given.value("games"), 1, Batch::mostGames, "--games");
}

void applyOptions(const Arguments& given, const HandoutTask& task, MarkScheme& scheme) {
    for (const char* option : {"against", "opponent"})
        if (given.has(option))
            throw InputError(Text::tr("--%1 is for a player, and not for a handout.").arg(option));
    for (const char* option : {"size", "games", "mark", "full-marks", "size-penalty", "losses"})
        if (given.has(option))
            printNote(Text::tr("--%1 has no effect on a handout.").arg(option));
    if (given.has("weights")) {
        scheme.weights = readWeights(given.value("weights"), task.handout->facts().requirements);
        checkExtraCredit(task.handout->facts().requirements, scheme.weights);
    }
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
        {"full-marks",
         Text::tr("The percentage won, or the efficiency, that earns full marks (100, or the best "
                  "fair built-in player's efficiency)."),
         "N"},
        {"size-penalty",
         Text::tr("The percentage of the mark that failing on other sizes costs (20)."), "N"},
        {"weights", Text::tr("How much a handout's requirements count (1 each)."), "NAME=N,..."},
        {"languages", Text::tr("Allow only these, as in java,python."), "LIST"},
        {"coach",
         Text::tr(
             "Whether students may ask the coach, and whether it adds to their feedback (on)."),
         "off|on|feedback"},
        {"late", Text::tr("The percentage of the points that a day late costs (0)."), "N"},
        {"late-by", Text::tr("Who takes that off: warren, or the learning system (warren)."),
         "warren|system"},
        {"due", Text::tr("The due date, as in 2026-10-09T23:59-04:00."), "TIME"}};
}

Assignment assignmentNamed(const QString& operand) {
    const bool isFile = !Assignment::names().contains(operand.toLower()) &&
                        (QFileInfo(operand).isFile() || operand.contains('.'));
    return isFile ? Assignment::open(operand) : Assignment::named(operand);
}

bool isMarking(const QString& operand) {
    const JsonFormat& format = MarkbookStore::format();
    return !Assignment::names().contains(operand.toLower()) &&
           (operand.endsWith('.' + format.suffix) || format.claims(operand));
}

Assignment withTerms(Assignment assignment, const Arguments& given) {
    if (auto* task = std::get_if<PlayerTask>(&assignment.task);
        task != nullptr && given.has("opponent"))
        task->readOpponent(given.value("opponent"));
    return withTermsButOpponent(std::move(assignment), given);
}

Assignment withTermsButOpponent(Assignment assignment, const Arguments& given) {
    if (given.has("size") && given.has("level"))
        throw InputError(Text::tr("A level has its own size, so give --level or --size."));
    QList<Board> levels;
    for (const QString& level : given.values("level"))
        levels.append(catalog::boardNamed(level));
    if (!levels.isEmpty())
        assignment.setLevels(levels);
    std::visit([&](auto& task) { applyOptions(given, task, assignment.scheme); }, assignment.task);
    if (given.has("points"))
        assignment.scheme.points =
            given.number("points", MarkScheme::leastPoints, MarkScheme::mostPoints);
    if (given.has("late"))
        assignment.scheme.latePenalty = given.number("late", 0, 100);
    if (given.has("late-by"))
        assignment.scheme.isPenaltyBySystem =
            given.choice("late-by", MarkScheme::penaltyByWords()) == "system";
    if (given.has("due"))
        assignment.scheme.due = parseDueDate(given.value("due"));
    if (given.has("coach"))
        assignment.coach = static_cast<Assignment::Coach>(
            Assignment::coachWords().indexOf(given.choice("coach", Assignment::coachWords())));
    if (given.has("languages")) {
        assignment.languages.clear();
        for (const QString& name : given.value("languages").split(','))
            assignment.languages.append(languageNamed(name));
    }
    assignment.check();
    return assignment;
}

Seed seedOf(const Arguments& given, std::optional<Seed> otherwise, bool reports) {
    if (given.has("seed") && given.value("seed") != "fresh")
        return parseSeed(given.value("seed"));
    if (!given.has("seed") && otherwise)
        return *otherwise;
    const Seed seed = freshPrivateSeed();
    if (reports)
        printNote(Text::tr("The fresh seed is %1. To resume or repeat this run, give --seed %1.")
                      .arg(seed));
    return seed;
}

QCommandLineOption jobsOption() {
    return {"jobs", Text::tr("How many at once (all cores)."), "J",
            QString::number(std::min(QThread::idealThreadCount(), Batch::mostJobs))};
}

int jobsOf(const Arguments& given) {
    return static_cast<int>(wholeNumber(given.value("jobs"), 1, Batch::mostJobs, "--jobs"));
}

QList<QCommandLineOption> classOptions() {
    QStringList names;
    for (const Layout& layout : layouts())
        names.append(layout.name);
    return {{"class", Text::tr("Every submission in this folder or archive."), "PATH"},
            {"layout", Text::tr("Read the class as %1.").arg(names.join(", ")), "NAME"},
            {"choose", Text::tr("Take this one of a student's several players."), "STUDENT=FILE"}};
}

Download downloadOf(const Arguments& given, const Cancel& cancel) {
    return {given.required("class", Text::tr("the class's folder or archive")),
            given.has("layout") ? &layoutNamed(given.value("layout")) : nullptr, cancel};
}

Markbook classOf(const Arguments& given, const Assignment& assignment, Seed seed) {
    const Cancel never;
    const Download download = downloadOf(given, never);
    if (const QString written = download.likeliestSubject(); assignment.isOtherSubject(written))
        printNote(Text::tr("Most of these players are written for %1. To grade them by its rules, "
                           "give that as the game.")
                      .arg(written));
    return Markbook::of(download, assignment, seed, never);
}

void judgeEach(const Arguments& given, const QString& option, Markbook& book,
               const std::function<void(const Student&, const QString& value, Judgement&)>& edit) {
    for (const QString& choice : given.values(option)) {
        // A student may be named as in the download or as in the gradebook.
        const auto valueFor = [&](const Student& student) {
            for (const QString& name : {student.name, student.shownName()})
                if (choice.startsWith(name + '='))
                    return choice.mid(name.size() + 1);
            return QString();
        };
        const auto isNamed = [&](const Student& student) { return !valueFor(student).isEmpty(); };
        if (std::ranges::count_if(std::as_const(book.students), isNamed) != 1)
            throw InputError(Text::tr("--%1 takes STUDENT=VALUE, and \"%2\" names no student of "
                                      "this class for certain.")
                                 .arg(option, excerpt(choice, 100)));
        const auto found = std::ranges::find_if(std::as_const(book.students), isNamed);
        Judgement judgement = found->judgement;
        edit(*found, valueFor(*found), judgement);
        book.judge(static_cast<int>(found - book.students.cbegin()), judgement);
    }
}

void chooseFiles(const Arguments& given, Markbook& book) {
    judgeEach(given, "choose", book,
              [&](const Student& student, const QString& file, Judgement& judgement) {
                  if (const QStringList candidates =
                          book.assignment.findWork(student.corrected()).candidates;
                      !candidates.contains(file))
                      throw InputError(
                          Text::tr("%1 has no player called \"%2\". There are: %3.")
                              .arg(student.name, excerpt(file, 100), candidates.join(", ")));
                  judgement.file = file;
              });
}

} // namespace warren::cli
