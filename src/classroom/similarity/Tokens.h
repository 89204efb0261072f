#pragma once

#include "programs/languages/Language.h"

#include <vector>

namespace warren {

/// One word or sign of someone's code.
struct Token {
    QString text; ///< The same for every name that its author was free to choose.
    int file = 0;
    int start = 0;
    int end = 0;
    bool startsMethod = false;
};

/// What is left of some files without their comments, layout, names, braces, modifiers, imports
/// and printing. It makes what it can of code that does not compile.
std::vector<Token> tokensOf(const QList<SourceFile>& files, Language language);

} // namespace warren
