#pragma once

#include <QString>

namespace warren {

/// A line in a student's code.
struct SourceLine {
    QString file = {}; ///< The SourceFile::path of the file; empty if the file is unknown.
    int line = 0;      ///< Counts from 1, and is 0 if the line is unknown.

    bool operator==(const SourceLine&) const = default;
};

/// A message about a line of a student's code, such as a compile error or a failed check.
struct SourceNote : SourceLine {
    QString message;
    QString advice; ///< One plain sentence on what to try; may be empty.
    int column = 0; ///< Counts characters from 1, and is 0 if the note is about the whole line.
    int length = 0; ///< The number of characters at fault from `column`; 0 if unknown.

    SourceNote() = default;
    SourceNote(QString message, SourceLine place = {}, int column = 0, int length = 0);

    bool operator==(const SourceNote&) const = default;

    const SourceLine& place() const { return *this; }
    /// Returns the message, after the file and line if the line is known.
    QString text() const;
    /// Returns text(), with any advice on a second line.
    QString explained() const;
};

} // namespace warren
