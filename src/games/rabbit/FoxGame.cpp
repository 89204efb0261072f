#include "core/Text.h"
#include "games/rabbit/BuiltIns.h"
#include "games/rabbit/HuntGame.h"

namespace warren::rabbit {
namespace {

/// Returns the kit for `Fox extends Player`, which has the same classes as the rabbit's.
Kit foxsKit() {
    Kit kit = rabbitGame(Rules::Burch).info().kit;
    std::swap(kit.classNames[0].player, kit.classNames[0].opponent);
    kit.handedOut.clear();
    kit.sideMarkers = QStringList{"isRabbit", "is_rabbit"};
    kit.isSecondSide = true;
    kit.preface = Text::tr("You are the fox: catch the rabbit within 100 steps.\n"
                           "You start from the given fox, which soon ends up trotting round\n"
                           "the edge. First try other numbers for the turn that it takes at a\n"
                           "bush (the 1 in its list of turns), and grade each.");
    return kit;
}

std::vector<double> catchesOf(const Totals& totals) {
    std::vector<double> curve;
    qint64 caught = 0;
    for (std::size_t step = 0; step <= Game::MAX_RABBIT_STEPS; ++step) {
        caught += step < totals.histogram.size() ? totals.histogram[step] : 0;
        curve.push_back(totals.mean(caught));
    }
    return curve;
}

/// Scores a fox. All catches are equally good; the charts show when and where they happened.
class CatchScoring final : public Scoring {
public:
    CatchScoring()
        : Scoring({.winsLabel = Text::tr("Caught the rabbit"),
                   .causes = {Text::tr("Never saw the rabbit"),
                              Text::tr("Saw it, but never within reach"),
                              Text::tr("Had it within reach, and let it go")},
                   .mapTitle = Text::tr("Where it caught the rabbit")}) {}

    Totals begin(Size size) const override {
        return {.map = Grid<qint64>(Size{size.rows - 2, size.columns - 2})};
    }

    Plot plot(const Totals& own, const Totals* other) const override {
        return {.title = other != nullptr
                             ? Text::tr("Caught, by step (dashed line: the compared player)")
                             : Text::tr("Caught, by step"),
                .values = catchesOf(own),
                .end = Game::MAX_RABBIT_STEPS,
                .isCurve = true,
                .other = other != nullptr ? catchesOf(*other) : std::vector<double>()};
    }

    /// Returns the number of steps that were left at the catch.
    std::optional<int> personalBest(const Outcome& outcome) const override {
        return outcome.won ? std::optional(Game::MAX_RABBIT_STEPS - outcome.steps) : std::nullopt;
    }

    QString describeBest(int best) const override {
        return Text::tr("a catch at step %1").arg(Game::MAX_RABBIT_STEPS - best);
    }

private:
    void chart(Totals& totals, const Outcome& outcome, bool /*hasFailed*/) const override {
        if (!outcome.won)
            return;
        totals.countInHistogram(outcome.steps);
        if (outcome.figure != Outcome::noFigure && !totals.map.values().empty())
            ++totals.map.atIndex(outcome.figure);
    }
};

/// Rabbit Hunt under Burch's rules, with the fox as the player. The rabbit still moves first.
class FoxGame final : public HuntGame {
public:
    FoxGame() : HuntGame(foxInfo(), Rules::Burch, Side::Fox) {}

    const Scoring& scoring() const override { return scoring_; }

    const GameType* otherSide() const override { return &rabbitGame(Rules::Burch); }

    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override {
        return builtInFox(player, modelOf(match));
    }

    std::unique_ptr<Agent> given(Seat /*seat*/, const Match& start) const override {
        const QStringList& rabbits = otherSide()->info().players;
        return builtInRabbit(static_cast<int>(rabbits.indexOf(info().defaultOpponent)),
                             modelOf(start));
    }

    /// Returns the step on which the rabbit was caught.
    int effort(const Match& /*start*/, const std::vector<Move>& /*moves*/,
               const Outcome& outcome) const override {
        return outcome.steps;
    }

    QString verdict(const Match& start) const override {
        const Outcome best = playBuiltIn(info().bestPlayer(), start.clone());
        return best.won ? Text::tr("It can be won: the best built-in fox catches %1 at step %2.")
                              .arg(info().defaultOpponent)
                              .arg(best.steps)
                        : Text::tr("It may be hard: the best built-in fox does not catch %1.")
                              .arg(info().defaultOpponent);
    }

private:
    static GameInfo foxInfo() {
        GameInfo info = fieldInfo(Rules::Burch);
        info.name = info.family = "fox";
        info.title = Text::tr("Rabbit Hunt (Fox)");
        info.blurb = Text::tr(
            "Be the fox: catch a rabbit within 100 steps, by hand or with code of your own.");
        info.manualPage = "playing.md#be-the-fox-or-play-with-a-friend";
        info.players = builtInFoxNames();
        info.seats = QStringList{Text::tr("fox"), Text::tr("rabbit")};
        info.defaultOpponent = "dodger";
        info.kit = foxsKit();
        return info;
    }

    CatchScoring scoring_;
};

} // namespace

const GameType& foxGame() {
    static const FoxGame game;
    return game;
}

} // namespace warren::rabbit
