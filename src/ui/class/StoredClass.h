#pragma once

#include "classroom/markbook/MarkbookStore.h"

namespace warren {

/// The terms that Warren 1.0 kept in the settings for one download, before there were markings.
struct StoredClass {
    Assignment assignment;
    Seed seed = 0;
    QString layout;    ///< Empty to have the layout recognised.
    qint64 budget = 0; ///< As in Markbook.
    QVariantMap files; ///< The file to grade, by student.

    /// Returns nullopt if the settings have no usable terms, or the download already has a marking.
    static std::optional<StoredClass> of(const QString& path);
    /// Gives a new marking the budget and the chosen files.
    void applyTo(Markbook& book) const;
};

} // namespace warren
