#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// One line of a text, counted from 1; empty if there is none.
QString lineOf(const QString& text, int line);

/// Whether one could be a slip for the other: they differ in capitals, or by a letter or two.
bool isNearMiss(const QString& typed, const QString& meant);

/// A name in the student's code or the kit's for which `typed` could be a slip; empty if none is.
QString nearestName(const QString& typed, const Recipe& recipe);

/// The range of, and advice on, a character that came from a web page or a word processor and
/// passes for a plain one, if this line's code has any.
std::optional<SourceNote> strayCharacter(const QString& text, int line, Language language);

} // namespace warren
