#pragma once

#include "grading/handout/MazeCheck.h"

namespace warren::demon {

/// The input that a student's choose() accepts, which the handout does not specify.
struct Dialogue {
    enum class Form { TwoLines, OneLine, DirectionFirst };

    Form form = Form::TwoLines;
    QString ask = {};
    QString beam = {};
    std::array<QString, 4> directions = {}; ///< The words are indexed by Side.

    QStringList linesFor(const QString& action, const QString& direction) const;
};

/// Discovers the input words by trying common ones, and checks choose() with them. If none works,
/// the result is ByHand. `dialogue` is set only if the requirement passes.
Finding checkChoose(MazeCheck& check, std::optional<Dialogue>& dialogue);

/// Plays the student's main by typing `dialogue`'s words, or without them by stubbing choose().
Finding checkTester(MazeCheck& check, const std::optional<Dialogue>& dialogue);

/// Returns the classes that have a main, with the likeliest to play the game first.
QStringList mainClasses(Probe& probe, const QList<SourceFile>& files);

} // namespace warren::demon
