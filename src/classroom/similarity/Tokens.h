#pragma once

#include "programs/languages/Language.h"

#include <vector>

namespace warren {

/// One normalised token of a student's code.
struct Token {
    QString text; ///< "$" stands for every name that the author was free to choose.
    int file = 0;
    int start = 0;
    int end = 0;
    bool startsMethod = false;
};

/// Tokenises `files`, dropping comments, braces, modifiers, imports and print statements, and
/// masking names. The code does not have to compile.
std::vector<Token> tokensOf(const QList<SourceFile>& files, Language language);

} // namespace warren
