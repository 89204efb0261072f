#pragma once

#include "classroom/gradebooks/CsvFile.h"

namespace warren {

/// Says what each column of a Moodle grading worksheet holds. The headings are translated, the
/// columns vary with the assignment's settings, and a teacher may add or move some. A column is
/// therefore found by its English heading, or else by what is in it. -1 means that there is none.
struct MoodleColumns {
    int header = -1;
    QList<int> rows; ///< The participants' rows.

    int identifier = -1;
    int name = -1; ///< Absent in blind marking.
    int status = -1;
    QList<int> aliases;
    QList<int> groups; ///< The columns that may name a student's group.
    QList<int> grades; ///< The grade's column, or several if Warren cannot tell which that is.
    int maximum = -1;
    int canBeChanged = -1;
    int submitted = -1; ///< The time of the latest submission.
    int comment = -1;

    /// Returns nullopt if `sheet` is no worksheet. Throws InputError if it is one that cannot be
    /// used.
    static std::optional<MoodleColumns> of(const CsvFile& sheet);
    /// Returns whether the text is "No" in one of Moodle's common languages.
    static bool isNo(const QString& text);
};

} // namespace warren
