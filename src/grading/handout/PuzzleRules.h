#pragma once

#include "grading/handout/PuzzleHarness.h"

namespace warren::puzzle {

/// These return text for messages, such as "(1, 2)" and "both fields off".
QString wordsFor(Cell cell);
QString wordsFor(Fields fields);
QString wordsFor(Position position);

/// Returns the position that a step leads to under the correct rules.
Position afterStep(const Level& level, Position from, Step step);

/// Describes how a call of the student's code broke the rules.
struct RuleViolation : SourceNote {
    RuleViolation(SourceNote note, bool endedOnWrongTile = false)
        : SourceNote(std::move(note)), endedOnWrongTile(endedOnWrongTile) {}

    bool endedOnWrongTile;
};

/// Each of the judge functions returns nullopt if the rules were followed.
std::optional<RuleViolation> judgeStart(const Level& level, const PuzzleHarness::Effect& effect);
/// `alsoRight` is a second state of the force fields to accept after a permitted move.
std::optional<RuleViolation> judgeMove(const Level& level, Position from, Step step,
                                       const PuzzleHarness::Effect& effect,
                                       std::optional<Fields> alsoRight = {});
std::optional<RuleViolation> judgeWalk(const Level& level, Position end, int moves);

/// Returns the lines of a table of the tiles, with x along the top and y down the side.
QStringList tableOf(const Grid<Tile>& tiles);

} // namespace warren::puzzle
