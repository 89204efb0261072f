#include "fourth/Nim.h"

#include "core/InputError.h"
#include "games/Catalog.h"

namespace warren::nim {
namespace {

class Heap final : public Match {
public:
    explicit Heap(int stones) : stones_(stones) {}

    int sight() const { return stones_; }

    std::unique_ptr<Match> clone() const override { return std::make_unique<Heap>(*this); }
    bool isOver() const override { return stones_ == 0; }
    Outcome outcome() const override { return {isOver() && moves_ % 2 == 1, (moves_ + 1) / 2}; }
    int moveLimit() const override { return 100; }
    Seat seatToMove() const override { return moves_ % 2; }
    Briefing briefing(Seat /*seat*/) const override { return {}; }
    void observe(Seat /*seat*/, std::vector<int>& numbers) const override {
        numbers.push_back(stones_);
    }

    void apply(Action action) override {
        stones_ = std::max(0, stones_ - action - 1);
        ++moves_;
    }

private:
    int stones_;
    int moves_ = 0;
};

int stonesIn(const Match& match) {
    return static_cast<const Heap&>(match).sight();
}

struct Taker {
    bool isShrewd;

    Move next(int stones) const { return {isShrewd && stones % 3 == 2 ? 1 : 0}; }
};

class HeapNarrator final : public Narrator {
public:
    QString lastMove(const Match& match) const override {
        return QString("%1 left.").arg(stonesIn(match));
    }
    QString summary(const Match& match) const override {
        return !match.isOver()       ? "Take one or two."
               : match.outcome().won ? "Took the last."
                                     : "Missed the last.";
    }
};

class HeapScoring final : public Scoring {
public:
    HeapScoring() : Scoring({"Cleared", {"Left the last stone"}}) {}

    Plot plot(const Totals& own, const Totals* /*other*/) const override {
        return barsOf(own, "Games, by turns");
    }
    std::optional<int> personalBest(const Outcome& outcome) const override { return outcome.steps; }
    QString describeBest(int best) const override { return QString("%1 turns").arg(best); }

private:
    void chart(Totals& totals, const Outcome& outcome, bool /*hasFailed*/) const override {
        totals.countInHistogram(outcome.steps);
    }
};

GameInfo nimInfo() {
    GameInfo info;
    info.name = info.family = info.levelSuffix = "nim";
    info.title = "Nim";
    info.defaultSize = {1, 7};
    info.minSide = 1;
    info.maxSide = 9;
    info.players = QStringList{"timid", "shrewd"};
    info.actions = QStringList{"one", "two"};
    info.seats = QStringList{"player", "rival"};
    info.tools = {{"Stone", "pillar"}};
    return info;
}

class Nim final : public GameType {
public:
    Nim() : GameType(nimInfo()) {}

    const Scoring& scoring() const override { return scoring_; }
    const Narrator& narrator() const override { return narrator_; }
    std::unique_ptr<Agent> builtIn(int player, const Match& /*match*/) const override {
        return std::make_unique<BuiltInAgent<Heap, Taker>>(Taker{player == 1});
    }
    std::unique_ptr<Agent> given(Seat /*seat*/, const Match& start) const override {
        return builtIn(0, start);
    }
    std::unique_ptr<Match> deal(Size size, Seed seed) const override {
        return std::make_unique<Heap>(size.area() + static_cast<int>(seed % 2));
    }
    std::unique_ptr<Match> read(const LevelText& level, Reading /*reading*/) const override {
        return std::make_unique<Heap>(level.picture("o", 1, 99).cells.size().area());
    }
    QString levelBody(const Match& match) const override { return QString(stonesIn(match), 'o'); }
    QString verdict(const Match& /*start*/) const override { return "It can be won."; }
    QString edited(const LevelText& level, const EditorClick& /*stroke*/) const override {
        return levelBody(*read(level, Reading::Draft)) + 'o';
    }
    QString blankLevel(Size size) const override { return levelBody(Heap(size.area())); }

private:
    HeapScoring scoring_;
    HeapNarrator narrator_;
};

class View final : public BoardScene {
public:
    void showPosition(const Timeline& timeline, Sight /*sight*/) override {
        clear();
        setSceneRect(rectOf({0, 0}) | rectOf({0, stonesIn(timeline.start())}));
        for (int stone = 0; stone < stonesIn(timeline.now()); ++stone)
            addEllipse(rectOf({0, stone}));
    }
    void setProgress(double /*progress*/) override {}
    QPointF focusPoint() const override { return {}; }
};

class Controller final : public GameController {
public:
    Controller()
        : GameController(std::make_unique<View>(),
                         {.tutorial = {{"Take the last stone."}},
                          .revealLabel = {},
                          .solveLabel = {},
                          .commands = {{0, "Take one", {}, {Qt::Key_1}, {0, 0}},
                                       {1, "Take two", {}, {Qt::Key_2}, {0, 1}}}}) {}

    void click(QPointF /*scenePoint*/) override { act(0); }
    bool canSolve() const override { return false; }
    void solve() override {}
};

} // namespace

const GameType& game() {
    static const Nim nim;
    return nim;
}

GameParts parts() {
    return {"nim",
            "pillar",
            {},
            []() -> std::unique_ptr<BoardScene> { return std::make_unique<View>(); },
            []() -> std::unique_ptr<GameController> { return std::make_unique<Controller>(); },
            [] { return catalog::replay({{"nim:1x3:0"}}); }};
}

} // namespace warren::nim
