#pragma once

#include "programs/Api.h"

namespace warren {

using Vocabulary = QList<ApiEntry>;

/// One way to finish the word that is being typed.
struct Suggestion {
    QString name;
    QString text; ///< What replaces the word: the name, with whatever it needs round it.
    QString signature;
    QString help;
    bool takesArguments = false; ///< Then `text` ends in brackets, for the cursor to go between.
};

/// The letters of a name that come just before `position`.
QString wordBefore(const QString& code, qsizetype position);

/// What could be meant there, the likeliest first. `code` is as CodeText::code() gives it. After a
/// dot, a type is told from how the name before it is declared or assigned, with no compiler.
QList<Suggestion> suggestionsAt(const QString& code, qsizetype position, Language language,
                                const Vocabulary& api);

} // namespace warren
