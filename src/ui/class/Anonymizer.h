#pragma once

#include "classroom/Markbook.h"

namespace warren {

/// What the window calls students: their names, or else numbers in no order, for showing a class.
class Anonymizer {
public:
    /// Shows the names.
    Anonymizer() = default;
    /// A student keeps their number for as long as the class is the same.
    static Anonymizer hiding(const Markbook& book);

    bool operator==(const Anonymizer&) const = default;
    bool isHiding() const { return !numbers_.isEmpty(); }
    QString nameOf(const Student& student) const;
    /// What to sort by.
    QVariant rankOf(const Student& student) const;
    /// `text` with the words of their name and their ID blotted out. Its length stays.
    QString redacted(const Student& student, QString text) const;
    /// A file without its comments, and with its path blotted. Everything keeps its place.
    SourceFile withoutComments(const Student& student, SourceFile file) const;

private:
    QHash<QString, int> numbers_;
};

} // namespace warren
