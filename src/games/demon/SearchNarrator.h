#pragma once

#include "core/Narrator.h"

namespace warren::demon {

/// The Narrator for Demon Hunt.
class SearchNarrator final : public Narrator {
public:
    QString lastMove(const Match& match) const override;
    QString summary(const Match& match) const override;
    Sketch sketch(const Timeline& timeline) const override;
    QJsonObject details(const Match& start, const std::vector<Move>& moves) const override;
    bool playInTerminal(Match& match, Dialogue& dialogue) const override;
};

} // namespace warren::demon
