#pragma once

#include "core/Narrator.h"
#include "games/puzzle/Level.h"

namespace warren::puzzle {

/// The colour of the door's frame, for people to read.
QString frameColour(Fields fields);
/// A move's name, for people to read.
QString nameOf(Step step);

class WalkNarrator final : public Narrator {
public:
    QString lastMove(const Match& match) const override;
    QString summary(const Match& match) const override;
    Sketch sketch(const Timeline& timeline) const override;
    QJsonObject details(const Match& start, const std::vector<Move>& moves) const override;
    bool converse(Match& match, Dialogue& dialogue) const override;
};

} // namespace warren::puzzle
