#pragma once

#include "core/Narrator.h"
#include "games/rabbit/Direction.h"

namespace warren::rabbit {

/// Returns the translated name, for display.
QString nameOf(Direction direction);

/// The Narrator for Rabbit Hunt, from either side.
class HuntNarrator final : public Narrator {
public:
    QString lastMove(const Match& match) const override;
    QString summary(const Match& match) const override;
    Sketch sketch(const Timeline& timeline) const override;
    QJsonObject details(const Match& start, const std::vector<Move>& moves) const override;
    std::uint32_t readNote(std::string_view text) const override;
    QString writeNote(std::uint32_t note) const override;
};

} // namespace warren::rabbit
