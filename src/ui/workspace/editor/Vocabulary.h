#pragma once

#include "programs/Api.h"

namespace warren {

using Vocabulary = QList<ApiEntry>;

/// A completion for the word that is being typed.
struct Suggestion {
    QString name;
    QString text; ///< The text to insert: the name with any qualifier and brackets.
    QString signature;
    QString help;
    bool takesArguments = false; ///< If true, the cursor goes between the final brackets.
};

/// Returns the part of an identifier that ends at `position`.
QString wordBefore(const QString& code, qsizetype position);

/// Returns the completions at `position`, likeliest first. `code` comes from CodeText::code(). The
/// type before a dot is guessed from declarations and assignments, without a compiler.
QList<Suggestion> suggestionsAt(const QString& code, qsizetype position, Language language,
                                const Vocabulary& api);

} // namespace warren
