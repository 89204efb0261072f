#pragma once

#include "programs/languages/Source.h"

namespace warren {

/// The code of one student, as it is compared and exported.
struct StudentCode {
    QString name;
    QString shownName;
    QList<SourceFile> files; ///< May be empty.
    QString handedOut = {};  ///< The Kit's pattern for the player that was handed out.
};

/// A program that students were given to start from.
using Starter = QList<SourceFile>;

} // namespace warren
