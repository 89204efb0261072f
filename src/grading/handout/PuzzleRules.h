#pragma once

#include "grading/handout/PuzzleHarness.h"

namespace warren::puzzle {

/// "(1, 2)".
QString wordsFor(Cell cell);
/// "both fields off".
QString wordsFor(Fields fields);
QString wordsFor(Position position);

/// Where a step leads by the real rules.
Position afterStep(const Level& level, Position from, Step step);

/// How a call departed from the rules.
struct RuleViolation : SourceNote {
    RuleViolation(QString message, SourceLine place = {}, bool endedOnWrongTile = false)
        : SourceNote(std::move(message), std::move(place)), endedOnWrongTile(endedOnWrongTile) {}

    bool endedOnWrongTile;
};

/// Each gives nothing if the rules were kept.
std::optional<RuleViolation> judgeStart(const Level& level, const PuzzleHarness::Effect& effect);
/// `alsoRight` are fields to accept after a permitted move, besides those of the rules.
std::optional<RuleViolation> judgeMove(const Level& level, Position from, Step step,
                                       const PuzzleHarness::Effect& effect,
                                       std::optional<Fields> alsoRight = {});
/// For a walkthrough that came to `end`.
std::optional<RuleViolation> judgeWalk(const Level& level, Position end, int moves);

/// The table of tiles, with x along the top and y down the side.
QStringList tableOf(const Grid<Tile>& tiles);

} // namespace warren::puzzle
