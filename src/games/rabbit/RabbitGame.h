#pragma once

#include "core/GameType.h"
#include "games/rabbit/Field.h"

namespace warren::rabbit {

/// Rabbit Hunt under one set of rules.
class RabbitGame final : public GameType {
public:
    enum Tool { BushTool, RabbitTool, FoxTool, GrassTool };

    explicit RabbitGame(Rules rules);

    std::unique_ptr<Match> deal(Size size, Seed seed) const override;
    std::unique_ptr<Match> read(const LevelText& level, Reading reading) const override;
    QString verdict(const Match& start) const override;
    QString edited(const LevelText& level, const Stroke& stroke) const override;
    QString blankLevel(Size size) const override;

private:
    Rules rules_;
};

} // namespace warren::rabbit
