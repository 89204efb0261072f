#pragma once

#include "core/Match.h"
#include "games/demon/Model.h"

namespace warren::demon {

/// The line that answers a choice, in the dialogue and in the window. It ends in true or false.
QString replyTo(Choice choice, bool answer);

/// A Model as a Match. Its actions are those of Choice.
class Search final : public Match {
public:
    /// One action and what came of it.
    struct Entry {
        Choice choice;
        bool answer;
        int cost;
        int from; ///< The rooms before and after it, by number.
        int to;

        QString text() const;
    };

    Search(Maze maze, Seed seed) : model_(std::move(maze)), seed_(seed) {}

    const Model& model() const { return model_; }
    const std::vector<Entry>& history() const { return history_; }

    std::unique_ptr<Match> clone() const override { return std::make_unique<Search>(*this); }
    bool isOver() const override { return model_.isOver(); }
    Outcome outcome() const override;
    int moveLimit() const override { return 100 * model_.maze().roomCount(); }
    void apply(Action action) override;
    void playBuiltIn(int player, std::vector<Move>* moves) override;
    Briefing briefing() const override;
    void observe(std::vector<int>& numbers) const override;
    QString narration() const override;
    QString summary() const override;
    QJsonObject details(const std::vector<Move>& moves) const override;
    QString levelBody() const override;

private:
    Model model_;
    Seed seed_;
    std::vector<Entry> history_;
};

/// The maze and player behind a Match of this game.
inline const Model& modelOf(const Match& match) {
    return static_cast<const Search&>(match).model();
}

} // namespace warren::demon
