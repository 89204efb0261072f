#pragma once

#include <QString>

namespace warren::demon {

/// Returns whether what choose() shows at a door differs from what it shows at a wall by more than
/// the score.
bool answersDiffer(const QString& atDoor, const QString& atWall);

/// Returns whether the answer at a door plainly says "wall", and the one at a wall plainly says
/// "door". The words are the student's own, so any doubt gives false.
bool answersAreSwapped(const QString& atDoor, const QString& atWall);

} // namespace warren::demon
