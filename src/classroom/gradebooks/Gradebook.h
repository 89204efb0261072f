#pragma once

#include "classroom/gradebooks/CsvFile.h"
#include "classroom/time/Timing.h"
#include "core/Files.h"

#include <functional>

namespace warren {

/// A gradebook exported by a learning system, in any language and with any separator.
struct Gradebook {
    /// One student's row.
    struct Entry {
        int row;
        QString id; ///< The ID by which the system imports the row.
        QString name;
        QStringList aliases = {}; ///< Logins, email addresses and other IDs.
        QStringList groups = {};  ///< The cells that may name the student's group.
        Timing timing = {};       ///< When the student's latest work came in.
        bool isDraft = false;
        bool isLocked = false; ///< The system will not change this student's mark.
    };

    /// One assignment's column.
    struct Column {
        int index;
        QString title;
        double most = 0;       ///< The maximum points, or 0 if the file does not say.
        int commentIndex = -1; ///< The column for a comment to the student, if there is one.
        int formatIndex = -1;  ///< The column that says that the comment is HTML, if there is one.
    };

    /// What differs between the systems, apart from the shape of their files.
    struct System {
        QString layout; ///< The name of the system's Layout.
        QString title;
        QString importHelp;       ///< Tells the teacher where to import the file.
        QString excusedMark = {}; ///< The text that excuses a student; empty if unsupported.
        QString lockedMark = {};  ///< The text in a cell that cannot be given a mark.
        bool takesExtraCredit = true;
        QString extraCreditHelp = {}; ///< A warning about marks above full marks.
        /// The download names students by Entry::id. If not, they are matched by name.
        bool sharesIds = true;
        /// One member's mark goes to a whole group, and the gradebook does not say who is in it.
        bool hidesGroups = false;
        /// Tells the teacher how to import a second time, if the system would skip those rows.
        QString resendHelp = {};
        /// The file is imported within the zip of feedback, under this name.
        QString nameInZip = {};
    };

    static constexpr qint64 sizeLimit = 16 * megabyte;
    /// Stands in `sentColumns` for the assignment's own column.
    static constexpr int markColumn = -1;

    CsvFile sheet;
    System system;
    QList<int> headRows = {};    ///< The rows that an import must start with.
    QList<int> sentColumns = {}; ///< The columns that an import has, in order, except for comments.
    QList<Entry> entries = {};
    QList<Column> columns = {};
    QChar decimalMark = '.';
    QString suffix = "csv"; ///< The suffix that the file of marks must have.
    /// Moodle's word for a participant, with which it names the work in blind marking.
    QString anonymousName = {};

    /// Whether `path` has a gradebook's file extension.
    static bool claims(const QString& path);
    /// read() and open() throw InputError.
    static Gradebook read(const QByteArray& bytes);
    static Gradebook open(const QString& path);

    QStringList titles() const;
    /// Returns the column called `title`, with or without its number and points, or the only column
    /// if `title` is empty. Throws an InputError that lists the titles unless exactly one matches.
    const Column& columnTitled(const QString& title) const;

    /// Sets decimalMark from the first of `numbers` that has one, or else from the separator.
    void detectDecimalMark(const QStringList& numbers);
    /// Returns the ID in a cell, with any exponent that a spreadsheet gave it written out. Throws
    /// InputError if the spreadsheet has lost some of its digits.
    QString idAt(int row, int column) const;
};

/// Returns a column's title without the number and the points that its system adds.
QString plainTitle(const QString& title);
/// Writes out a whole number that a spreadsheet gave an exponent or ".0". Returns other text
/// unchanged, and an empty string if some digits are lost.
QString wholeNumberText(const QString& text);
/// Calls `read` with the file split at each likely separator, until it returns true. Returns false
/// if it never does. Throws InputError.
bool readAnySheet(const QByteArray& bytes, const std::function<bool(const CsvFile&)>& read);

/// These readers return nullopt if `sheet` is not from their system, and throw InputError if it is
/// from their system but cannot be used.
std::optional<Gradebook> blackboardGradebook(const CsvFile& sheet);
std::optional<Gradebook> brightspaceGradebook(const CsvFile& sheet);
std::optional<Gradebook> canvasGradebook(const CsvFile& sheet);
std::optional<Gradebook> moodleGradebook(const CsvFile& sheet);
std::optional<Gradebook> sakaiGradebook(const CsvFile& sheet);

} // namespace warren
