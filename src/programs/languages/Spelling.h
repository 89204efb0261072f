#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// Returns a line of `text`, counting from 1, or an empty string if there is no such line.
QString lineOf(const QString& text, int line);

/// Returns whether `typed` could be a typo for `meant`: they differ in case or by a letter or two.
bool isNearMiss(const QString& typed, const QString& meant);

/// Returns the closest near miss for `typed` in the student's code or the kit's API, if any.
QString nearestName(const QString& typed, const Recipe& recipe);

/// Returns a note on the first curly quote, dash or invisible character in this line's code. Such
/// characters come from web pages and word processors, and look like ASCII.
std::optional<SourceNote> strayCharacter(const QString& text, int line, Language language);

} // namespace warren
