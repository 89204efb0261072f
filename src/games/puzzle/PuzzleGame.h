#pragma once

#include "core/GameType.h"

namespace warren::puzzle {

/// Force Field.
class PuzzleGame final : public GameType {
public:
    enum Tool { RedTool, YellowTool, PillarTool, FloorTool, StartTool, DoorTool, FieldsTool };

    PuzzleGame();

    std::unique_ptr<Match> deal(Size size, Seed seed) const override;
    std::unique_ptr<Match> read(const LevelText& text, Reading reading) const override;
    QString verdict(const Match& start) const override;
    QString edited(const LevelText& text, const Stroke& stroke) const override;
    QString blankLevel(Size size) const override;
};

} // namespace warren::puzzle
