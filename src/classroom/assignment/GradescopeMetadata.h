#pragma once

#include "classroom/time/Timing.h"
#include "programs/languages/Language.h"

#include <QJsonObject>

namespace warren {

/// What Gradescope's submission_metadata.json says about when a submission came in.
struct GradescopeMetadata {
    QDateTime due;         ///< The submitters' own due date, with any extension. May be invalid.
    Timing timing;         ///< When this code was first submitted.
    QJsonObject extraData; ///< Goes in the results, by which a later run knows the same code again.

    /// `code` is the submission's source files. Throws InputError.
    static GradescopeMetadata read(const QString& path, const QList<SourceFile>& code);
};

} // namespace warren
