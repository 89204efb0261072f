#pragma once

#include "core/GameType.h"
#include "games/demon/SearchNarrator.h"
#include "games/demon/SearchScoring.h"

namespace warren::demon {

/// The GameType for Demon Hunt.
class DemonGame final : public GameType {
public:
    enum Tool { RoomTool, DoorTool, OneWayTool, StartTool, DemonTool };

    DemonGame();

    const Scoring& scoring() const override { return scoring_; }
    const Narrator& narrator() const override { return narrator_; }
    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override;
    Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const override;

    std::unique_ptr<Match> deal(Size size, Seed seed) const override;
    Size sizeOf(const Match& start) const override;
    std::unique_ptr<Match> read(const LevelText& text, Reading reading) const override;
    QString levelBody(const Match& match) const override;
    QString verdict(const Match& start) const override;
    QString edited(const LevelText& text, const EditorClick& click) const override;
    QString blankLevel(Size size) const override;

private:
    SearchScoring scoring_;
    SearchNarrator narrator_;
};

} // namespace warren::demon
