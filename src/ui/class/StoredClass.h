#pragma once

#include "classroom/Markbook.h"

namespace warren {

/// The terms that an earlier release kept in the settings for one download, before there were
/// markings.
struct StoredClass {
    Assignment assignment;
    Seed seed = 0;
    QString layout;    ///< Empty to recognise it.
    qint64 budget = 0; ///< As in Job::Running.
    QVariantMap files; ///< The one to grade, by student.

    /// Nothing if it kept none that can be used.
    static std::optional<StoredClass> of(const QString& path);
    /// Gives a new marking the budget and the chosen files.
    void applyTo(Markbook& book) const;
};

/// What stands for a download in the settings' keys.
QString digestOfDownload(const QString& path);

} // namespace warren
