#pragma once

#include "core/GameType.h"
#include "games/puzzle/WalkNarrator.h"
#include "games/puzzle/WalkScoring.h"

namespace warren::puzzle {

/// The GameType for Force Field.
class PuzzleGame final : public GameType {
public:
    enum Tool { RedTool, YellowTool, PillarTool, FloorTool, StartTool, DoorTool, FieldsTool };

    PuzzleGame();

    const Scoring& scoring() const override { return scoring_; }
    const Narrator& narrator() const override { return narrator_; }
    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override;
    Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const override;

    int effortOfBest(int best, int par) const override { return par + best; }
    std::unique_ptr<Match> deal(Size size, Seed seed) const override;
    std::unique_ptr<Match> read(const LevelText& text, Reading reading) const override;
    QString levelBody(const Match& match) const override;
    QString verdict(const Match& start) const override;
    QString edited(const LevelText& text, const EditorClick& click) const override;
    QString blankLevel(Size size) const override;

private:
    WalkScoring scoring_;
    WalkNarrator narrator_;
};

} // namespace warren::puzzle
