#pragma once

#include "core/Match.h"
#include "games/demon/Model.h"

namespace warren::demon {

/// Adapts Model to Match. Actions are Choice::action() values, and Outcome::figure is the cost.
class Search final : public Match {
public:
    /// One action and its result.
    struct Entry {
        Choice choice;
        bool answer;
        int cost;
        int from; ///< The room numbers before and after the action.
        int to;
    };

    enum Cause { GaveUp, UsedUpActions };

    static constexpr int movesForEachRoom = 100;

    Search(Maze maze, Seed seed) : model_(std::move(maze)), seed_(seed) {}

    const Model& model() const { return model_; }
    const Notes& sight() const { return model_.notes(); }
    const std::optional<Entry>& last() const { return last_; }

    std::unique_ptr<Match> clone() const override { return std::make_unique<Search>(*this); }
    bool isOver() const override { return model_.isOver(); }
    Outcome outcome() const override {
        return {isOver(), steps_, !isOver() && steps_ >= moveLimit() ? UsedUpActions : GaveUp,
                model_.player().getScore()};
    }
    int moveLimit() const override { return movesForEachRoom * model_.maze().roomCount(); }
    void apply(Action action) override;
    Briefing briefing(Seat seat) const override;
    void observe(Seat seat, std::vector<int>& numbers) const override;

private:
    Model model_;
    Seed seed_;
    std::optional<Entry> last_;
    int steps_ = 0;
};

/// `match` must be a Search.
inline const Model& modelOf(const Match& match) {
    return static_cast<const Search&>(match).model();
}

inline int costIn(const Outcome& outcome) {
    return outcome.figure;
}

} // namespace warren::demon
