#include "core/Text.h"
#include "games/rabbit/BuiltIns.h"
#include "games/rabbit/EscapeSearch.h"
#include "games/rabbit/HuntGame.h"
#include "games/rabbit/Sightings.h"

namespace warren::rabbit {
namespace {

/// Returns the kit for `Rabbit extends Player`.
Kit burchsKit() {
    return {.name = "rabbit",
            .javaDriver = "hunts",
            .entry = "decide",
            .classNames = {{"Rabbit", "Player", "Fox"}},
            .provided = {"Direction", "Entity", "Game", "Player"},
            .withheld = {"Controller", "Grader", "MessageView", "Model", "RabbitHunt", "View"},
            .handedOut =
                R"(decide\s*\(\s*\)\s*\{\s*return\s+(\w+\.)*random\w*\s*\([^;]*\)\s*;\s*\})",
            .sideMarkers = {"isFox", "is_fox"}};
}

/// Returns the kit for `Rabbit extends Animal`, including the other names that courses use.
Kit matuszeksKit() {
    return {
        .name = "matuszek",
        .javaDriver = "hunts",
        .entry = "decideMove",
        .classNames = {{"Rabbit", "Animal", "Fox"},
                       {"Bunny", "Animal", "Wolf"},
                       {"Person", "Creature", "Monster"}},
        .provided = {"Animal", "Model"},
        .withheld = {"Bush", "Controller", "RabbitHunt", "View"},
        .handedOut =
            R"(decideMove\s*\(\s*\)\s*\{\s*return\s+(\w+\.)*random\w*\s*\([^;]*\)\s*;\s*\})",
        .otherVersions = {{"decideDirection",
                           Text::tr("It is written for Aarhus University's version of Rabbit Hunt, "
                                    "a different game that Warren does not have.")}},
        .removedMembers = {
            {R"(symbol: +(method (look|distance)\(|variable (field|fox|wolf|monster)).*location: .*\bModel\b)",
             Text::tr("Warren's Model leaves that member out, because it would show where the fox "
                      "is. Use the rabbit's own look(direction) and distance(direction).")}}};
}

std::vector<double> survivalOf(const Totals& totals) {
    std::vector<double> curve;
    qint64 alive = totals.games;
    for (std::size_t step = 0; step <= Game::MAX_RABBIT_STEPS; ++step) {
        alive -= step < totals.histogram.size() ? totals.histogram[step] : 0;
        curve.push_back(totals.mean(alive));
    }
    return curve;
}

/// Scores a rabbit. All escapes are equally good; the charts show when and where it was caught.
class HuntScoring final : public Scoring {
public:
    explicit HuntScoring(Rules rules)
        : Scoring(
              {.winsLabel = Text::tr("Escaped"),
               .causes = {Text::tr("Ran into the fox"), Text::tr("Cornered, with no safe hop"),
                          Text::tr("Hopped next to the fox"),
                          Text::tr("Caught by a fox that it never saw"),
                          Text::tr("Stood still beside the fox"), Text::tr("Bumped into a bush")},
               .mapTitle = Text::tr("Where it was caught")}),
          rules_(rules) {}

    Totals begin(Size size) const override {
        return {.map = Grid<qint64>(rules_ == Rules::Burch ? Size{size.rows - 2, size.columns - 2}
                                                           : size)};
    }

    Plot plot(const Totals& own, const Totals* other) const override {
        Plot plot{Text::tr("Alive, by step"), survivalOf(own), Game::MAX_RABBIT_STEPS, true};
        if (other != nullptr) {
            plot.title = Text::tr("Alive, by step (dashed line: the compared player)");
            plot.other = survivalOf(*other);
        }
        return plot;
    }

    std::optional<int> personalBest(const Outcome& outcome) const override { return outcome.steps; }

    QString describeBest(int best) const override {
        return best == 1 ? Text::tr("1 step") : Text::tr("%1 steps").arg(best);
    }

private:
    void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const override {
        if (outcome.won)
            return;
        totals.countInHistogram(outcome.steps);
        if (!hasFailed && !totals.map.values().empty())
            ++totals.map.atIndex(outcome.figure);
    }

    Rules rules_;
};

/// Rabbit Hunt under one set of rules.
class RabbitGame final : public HuntGame {
public:
    explicit RabbitGame(Rules rules)
        : HuntGame(infoFor(rules), rules, Side::Rabbit), scoring_(rules) {}

    const Scoring& scoring() const override { return scoring_; }

    const GameType* otherSide() const override {
        return rules() == Rules::Burch ? &foxGame() : nullptr;
    }

    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override {
        return builtInRabbit(player, modelOf(match));
    }

    std::unique_ptr<Agent> given(Seat /*seat*/, const Match& start) const override {
        return givenFox(modelOf(start));
    }

    Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const override {
        playOut(player, static_cast<Hunt&>(*start));
        return start->outcome();
    }

    Outcome playGenerated(int player, Size size, Seed seed) const override {
        const Size whole = Field::withRing(rules(), size);
#ifdef __MINGW32__
        // MinGW frees a thread's variables before it runs their destructors.
        Field field(rules(), whole);
#else
        // Allocating a field is a sixth of a short hunt, so each thread reuses one field.
        thread_local Field field(rules(), whole);
        if (field.rules != rules() || field.size() != whole)
            field = Field(rules(), whole);
#endif
        field.redeal(seed);
        Hunt hunt(Model(std::shared_ptr<const Field>(std::shared_ptr<void>(), &field)));
        playOut(player, hunt);
        return hunt.outcome();
    }

    /// Returns the number of hops: a rabbit that moves less earns more stars.
    int effort(const Match& start, const std::vector<Move>& moves,
               const Outcome& /*outcome*/) const override {
        return hopsIn(modelOf(start), moves);
    }

    QString verdict(const Match& start) const override {
        switch (findEscape(modelOf(start), {}).verdict) {
        case EscapeResult::Verdict::Possible:
            return Text::tr("It can be won: a rabbit that sees everything escapes.");
        case EscapeResult::Verdict::Impossible:
            return Text::tr("It cannot be won: the fox catches any rabbit.");
        case EscapeResult::Verdict::TooHard:
            break;
        }
        return Text::tr("The search found no escape before it gave up.");
    }

private:
    static GameInfo infoFor(Rules rules) {
        const bool burch = rules == Rules::Burch;
        GameInfo info = fieldInfo(rules);
        info.name = burch ? "rabbit" : "rabbit-matuszek";
        info.family = "rabbit";
        info.title = burch ? Text::tr("Rabbit Hunt") : Text::tr("Rabbit Hunt (Matuszek)");
        info.rules = burch ? Text::tr("Standard rules") : Text::tr("Matuszek's rules");
        info.rulesHint = burch ? Text::tr("choose these if you are not sure")
                               : Text::tr("for a rabbit that extends Animal");
        info.blurb = Text::tr(
            "Keep a rabbit away from a fox for 100 steps, by hand or with code of your own.");
        info.manualPage = "playing.md#rabbit-hunt";
        // The levels are designed around the behaviour of Burch's fox.
        if (burch)
            info.levels = QStringList{"aside", "stillness", "blind",  "corner", "hedge",
                                      "bush",  "pocket",    "clumps", "gap",    "thicket"};
        info.levelsAreLessons = true;
        info.players = builtInNames();
        info.seats = QStringList{Text::tr("rabbit"), Text::tr("fox")};
        info.kit = burch ? burchsKit() : matuszeksKit();
        info.defaultOpponent = burch ? builtInFoxNames()[0] : QString();
        return info;
    }

    HuntScoring scoring_;
};

} // namespace

const GameType& rabbitGame(Rules rules) {
    static const RabbitGame burch(Rules::Burch);
    static const RabbitGame matuszek(Rules::Matuszek);
    return rules == Rules::Burch ? burch : matuszek;
}

} // namespace warren::rabbit
