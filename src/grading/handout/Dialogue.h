#pragma once

#include "grading/handout/MazeCheck.h"

namespace warren::demon {

/// The words that a student's choose() takes, which the handout leaves open.
struct Dialogue {
    enum class Form { TwoLines, OneLine, DirectionFirst };

    Form form = Form::TwoLines;
    QString ask = {};
    QString beam = {};
    std::array<QString, 4> directions = {}; ///< By Side.

    QStringList linesFor(const QString& action, const QString& direction) const;
};

/// Finds the words by trying the usual ones, and checks choose() with them. If none works, the
/// requirement is to be checked by hand. `dialogue` is set only if it passes.
Finding checkChoose(MazeCheck& check, std::optional<Dialogue>& dialogue);

/// Plays their main, in their words. Without any, the rules stand in for choose().
Finding checkTester(MazeCheck& check, const std::optional<Dialogue>& dialogue);

/// The classes that have a main, with the likeliest to play the game first.
QStringList mainClasses(Probe& probe, const QList<SourceFile>& files);

} // namespace warren::demon
