#pragma once

#include "classroom/markbook/Markbook.h"

namespace warren {

/// Replaces students' names by numbers, so that a marking can be shown to the class.
class Anonymizer {
public:
    /// Makes an Anonymizer that hides nothing.
    Anonymizer() = default;
    /// Numbers the students in no order. The numbers stay while the class has the same students.
    static Anonymizer hiding(const Markbook& book);

    bool operator==(const Anonymizer&) const = default;
    bool isHiding() const { return !numbers_.isEmpty(); }
    QString nameOf(const Student& student) const;
    /// Returns the key by which to sort the student.
    QVariant rankOf(const Student& student) const;
    /// Returns `text` with each letter of the student's name and ID replaced by a dot.
    QString redacted(const Student& student, QString text) const;
    /// Blanks a file's comments and redacts its path. The code keeps its lines and columns.
    SourceFile withoutComments(const Student& student, SourceFile file) const;

private:
    QHash<QString, int> numbers_;
};

} // namespace warren
