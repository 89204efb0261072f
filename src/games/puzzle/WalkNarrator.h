#pragma once

#include "core/Narrator.h"
#include "games/puzzle/Level.h"

namespace warren::puzzle {

/// Returns the translated colour of the door's frame.
QString frameColour(Fields fields);
/// Returns the translated name, for display.
QString nameOf(Step step);

/// The Narrator for Force Field.
class WalkNarrator final : public Narrator {
public:
    QString lastMove(const Match& match) const override;
    QString summary(const Match& match) const override;
    Sketch sketch(const Timeline& timeline) const override;
    QJsonObject details(const Match& start, const std::vector<Move>& moves) const override;
    bool playInTerminal(Match& match, Dialogue& dialogue) const override;
};

} // namespace warren::puzzle
