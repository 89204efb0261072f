#pragma once

#include "classroom/gradebooks/Gradebook.h"

namespace warren {

/// The file that a learning system imports. An import would undo whatever was entered since the
/// export, so the file has only the students who get a mark, and only this assignment's column.
struct ImportFile {
    /// What Warren has for one student.
    struct Mark {
        std::optional<double> points; ///< Is nullopt to excuse the student.
        QString comment = {};
    };

    QByteArray bytes;
    QMap<int, QString> entered; ///< The text that each entry is given, by the entry's index.
    QMap<int, QString> refused; ///< Why the system cannot take an entry's mark.
    QStringList notes;          ///< Warnings for the teacher, one sentence each.

    /// `marks` are keyed by the entry's index, and are out of `points`.
    static ImportFile of(const Gradebook& book, const Gradebook::Column& column, double points,
                         const QMap<int, Mark>& marks);
};

} // namespace warren
