#include "core/Text.h"
#include "grading/handout/Dialogue.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>

namespace warren::demon {
namespace {

/// Plays one game of the student's main: some asks to raise the score, and then the shortest path.
class TesterGame {
public:
    TesterGame(MazeCheck& check, const std::optional<Dialogue>& dialogue, int asks)
        : harness_(check.harness), probe_(check.probe), dialogue_(dialogue), asksLeft_(asks) {}

    /// Returns whether any input had to be guessed, so that a failure may not be the student's.
    bool hasGuessed() const { return guesses_ > 0; }
    bool lacksOnlyTheScore() const { return lacksOnlyTheScore_; }
    bool startsOnTheDemon() const { return startsOnTheDemon_; }

    /// Throws SourceNote or CallFailure.
    void play(const QString& mainClass) {
        harness_.open();
        harness_.onChoose = [this] { return choose(); };
        probe_.onPrompt = [this](const Probe::Prompt& prompt) { return type(prompt); };
        const auto done = qScopeGuard([&] {
            harness_.onChoose = {};
            probe_.onPrompt = {};
        });
        harness_.setSubject("main");
        try {
            probe_.runMain(mainClass);
        } catch (const CallFailure& callFailure) {
            harness_.setSubject("main");
            if (fault_)
                throw SourceNote{*fault_};
            // System.exit is a fair way for main to end, so the ending is judged as any other.
            if (callFailure.kind != CallFailure::Kind::Exited &&
                (!hasWon() || callFailure.kind != CallFailure::Kind::NoInput))
                throw;
        }
        judgeEnding();
    }

private:
    bool hasWon() const { return wonAt_ >= 0; }

    /// Unwinds the student's main, but keeps the process alive so that the maze can be drawn.
    [[noreturn]] void stop(const QString& message) {
        fault_ = message;
        throw CallFailure{CallFailure::Kind::NoInput};
    }

    std::pair<QString, Side> nextMove() {
        const MazePicture picture = harness_.picture();
        probe_.add({RunEvent::Kind::Shown, {}, picture});
        const int here = picture.maze.start;
        if (hasWon())
            stop(Text::tr("main went on playing after the demon was found."));
        if (here == noRoom)
            stop(Text::tr("The Player that main made is in no room."));
        if (picture.demons.isEmpty())
            stop(Text::tr("No room of the maze has the demon. Make one with new Room(true)."));
        if (picture.demons.contains(here)) {
            startsOnTheDemon_ = true;
            stop(Text::tr("The player starts in the demon's room, so there is nothing to play."));
        }
        ++turns_;
        Maze maze = picture.maze;
        std::vector<int> distances;
        for (const int demon : picture.demons) {
            maze.demon = demon;
            if (auto each = maze.distancesToDemon();
                each[here] > 0 && (distances.empty() || each[here] < distances[here]))
                distances = std::move(each);
        }
        if (distances.empty())
            stop(Text::tr(
                "No doors lead from the player's room to the demon's. A door goes one way, "
                "so each room on the way needs its own."));
        const auto& doors = maze.rooms[here].doors;
        const Side way = *std::ranges::find_if(allSides, [&](Side side) {
            return doors[side] != noRoom && distances[doors[side]] == distances[here] - 1;
        });
        if (asksLeft_-- > 0)
            return {"ask", way};
        if (turns_ > 2 * Maze::mostRooms)
            stop(Text::tr("The player never gets to the demon."));
        if (distances[here] == 1) {
            wonAt_ = probe_.events().size();
            winner_ = harness_.player();
            winningScore_ = picture.score;
        }
        return {"beam", way};
    }

    std::optional<Value> choose() {
        if (dialogue_)
            return std::nullopt;
        const auto [method, side] = nextMove();
        harness_.call(method, {Value::typed(wordFor(side))});
        return Value::of(hasWon());
    }

    QString type(const Probe::Prompt& prompt) {
        if (dialogue_ && prompt.methods.contains("choose")) {
            if (lines_.isEmpty()) {
                const auto [method, side] = nextMove();
                lines_ = dialogue_->linesFor(method == "ask" ? dialogue_->ask : dialogue_->beam,
                                             dialogue_->directions[side]);
            }
            return lines_.takeFirst();
        }
        // Any other prompt probably asks for a name, a size or whether to continue.
        constexpr int mostGuesses = 60;
        if (guesses_ == mostGuesses || (hasWon() && hasShownScore()))
            throw CallFailure{CallFailure::Kind::NoInput, {}, prompt.place};
        const QStringList words = hasWon() ? QStringList{"n", "no", "0", "2", "quit"}
                                           : QStringList{"1", "y", "yes", "4", ""};
        return words[guesses_++ % words.size()];
    }

    /// Returns the winner's score, although main may have made another Player since.
    std::optional<int> finalScore() {
        return harness_.player() == winner_ ? harness_.score() : winningScore_;
    }

    bool hasShownScore() {
        const auto score = finalScore();
        const QString number = score ? QString::number(*score) : R"(\d+)";
        return probe_.outputSince(wonAt_).contains(
            QRegularExpression(R"((?<!\d))" + number + R"((?!\d))"));
    }

    void judgeEnding() {
        harness_.draw();
        if (harness_.player().isNull())
            throw SourceNote{Text::tr("main made no Player.")};
        if (turns_ == 0)
            throw SourceNote{
                Text::tr("main never called choose(). It should call it until it returns true.")};
        if (!hasWon())
            throw SourceNote{
                Text::tr("main ended after %1, before the demon was found. It should call "
                         "choose() until that returns true.")
                    .arg(turns_ == 1 ? Text::tr("one turn") : Text::tr("%1 turns").arg(turns_))};
        lacksOnlyTheScore_ = !hasShownScore();
        if (lacksOnlyTheScore_)
            throw SourceNote{
                Text::tr("The demon was found with a score of %1, but that was not printed.")
                    .arg(finalScore().value_or(0))};
    }

    MazeHarness& harness_;
    Probe& probe_;
    const std::optional<Dialogue>& dialogue_;
    int asksLeft_;
    int turns_ = 0;
    int guesses_ = 0;
    qsizetype wonAt_ = -1; ///< The index of the event at which the winning move began.
    Value winner_;
    std::optional<int> winningScore_;
    bool startsOnTheDemon_ = false;
    bool lacksOnlyTheScore_ = false;
    QStringList lines_;
    std::optional<QString> fault_;
};

Finding checkMain(MazeCheck& check, const std::optional<Dialogue>& dialogue,
                  const QString& mainClass) {
    // A loop that calls choose() twice a turn misses the demon after one of these numbers of asks.
    for (const int asks : {13, 14}) {
        // A maze that is made at random may now and then start on the demon.
        for (int triesLeft = 4;; --triesLeft) {
            TesterGame game(check, dialogue, asks);
            Finding finding = check.require("tester", "main", [&] { game.play(mainClass); });
            if (finding.result == Finding::Result::Pass)
                break;
            if (game.startsOnTheDemon() && triesLeft > 0)
                continue;
            const bool chooseMayShowScore =
                game.lacksOnlyTheScore() && !dialogue &&
                placeWithin(check.files, "choose", "(?i)score").line > 0;
            if (game.hasGuessed() || chooseMayShowScore || check.usesWindowsOrThreads())
                return {
                    "tester", Finding::Result::ByHand,
                    Text::tr("Warren could not play this main to its end. That is not a mistake: "
                             "someone has to run it and see.")};
            return finding;
        }
    }
    return {"tester"};
}

} // namespace

QStringList mainClasses(Probe& probe, const QList<SourceFile>& files) {
    static const QRegularExpression declaration(R"(\bclass\s+([\w$]+))",
                                                QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const ParsedFile& parsed : parseJavaFiles(files)) {
        for (const auto& match : declaration.globalMatch(parsed.outline.code))
            names.append(match.captured(1));
        // The class of a compact source file is not declared, and takes the file's name.
        names.append(QFileInfo(parsed.file.place).completeBaseName());
    }
    names.removeDuplicates();
    names.removeIf([&](const QString& name) {
        return std::ranges::none_of(probe.members(name), [](const Probe::Member& member) {
            return !member.isField && member.name == "main";
        });
    });
    // A main in Room or Player is more often a test of that class.
    std::stable_partition(names.begin(), names.end(),
                          [](const QString& name) { return name != "Room" && name != "Player"; });
    return names;
}

Finding checkTester(MazeCheck& check, const std::optional<Dialogue>& dialogue) {
    check.harness.open();
    std::optional<Finding> first;
    for (const QString& mainClass : mainClasses(check.probe, check.files)) {
        Finding finding = checkMain(check, dialogue, mainClass);
        if (finding.result == Finding::Result::Pass)
            return finding;
        if (!first)
            first = finding;
    }
    return first.value_or(
        Finding{"tester", Finding::Result::Fail,
                Text::tr("No class has a main method to build the maze and play.")});
}

} // namespace warren::demon
