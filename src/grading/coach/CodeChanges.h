#pragma once

#include "core/Coaching.h"
#include "programs/languages/Source.h"

namespace warren {

/// A small edit within one line of a program, such as another number or the opposite comparison.
struct CodeChange {
    SourceLine place;
    qsizetype start; ///< The position in the file's text.
    qsizetype length;
    QString text; ///< What replaces those characters.
    int rank;     ///< Among the changes to the same characters, the likeliest has rank 0.

    Source appliedTo(Source source) const;
};

/// Returns every small change to a Java or Python program, in the order of its text. The changes do
/// not depend on the program's own names or on its spacing. A change may fail to compile.
QList<CodeChange> changesTo(const Source& source, const Coaching::Vocabulary& vocabulary);

} // namespace warren
