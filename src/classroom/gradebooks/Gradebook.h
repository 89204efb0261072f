#pragma once

#include "classroom/gradebooks/CsvFile.h"

namespace warren {

/// A gradebook exported by a learning system, in any language and with any separator.
struct Gradebook {
    /// One student's row.
    struct Entry {
        int row;
        QString id; ///< The ID that the system also uses in its downloads of submissions.
        QString name;
        QStringList aliases = {}; ///< Logins, email addresses and other IDs.
        QStringList groups = {};  ///< The cells that may name the student's group.
    };

    /// One assignment's column.
    struct Column {
        int index;
        QString title;
        double most = 0; ///< The maximum points, or 0 if the file does not say.
    };

    /// The mark and comment to enter for one student.
    struct Result {
        std::optional<double> mark;
        bool isExcused = false;
        QString comment = {};
    };

    struct Filled {
        QByteArray bytes;
        int entered = 0;
        QStringList notes; ///< Warnings for the teacher, one sentence each.
    };

    CsvFile sheet;
    QString layout; ///< The name of the learning system's Layout.
    QString system; ///< The learning system's display name.
    QList<Entry> entries = {};
    QList<Column> columns = {};
    int commentColumn = -1;
    QChar decimalMark = '.';
    QString excusedMark = {}; ///< The text that excuses a student; empty if unsupported.
    QString lockedMark = {};  ///< The text in a cell that cannot be given a mark.
    bool takesExtraCredit = false;

    /// Whether `path` has a gradebook's file extension.
    static bool claims(const QString& path);
    /// read() and open() throw InputError.
    static Gradebook read(const QByteArray& bytes);
    static Gradebook open(const QString& path);

    QStringList titles() const;
    /// Returns the column called `title`, with or without its number, or the only column if `title`
    /// is empty. Throws an InputError that lists the titles unless exactly one column matches.
    const Column& columnTitled(const QString& title) const;
    /// Returns the file with `results` entered. They are keyed by entry index and out of `points`.
    Filled filled(const Column& column, double points, const QMap<int, Result>& results) const;

    /// Sets decimalMark from the first of `numbers` that has one, or else from the separator.
    void detectDecimalMark(const QStringList& numbers);
};

/// Joins the first few names, and says how many more there are.
QString abbreviatedList(const QStringList& names);

/// These readers return nullopt if `sheet` is not from their system, and throw InputError if it is
/// from their system but cannot be used.
std::optional<Gradebook> canvasGradebook(const CsvFile& sheet);
std::optional<Gradebook> moodleGradebook(const CsvFile& sheet);

} // namespace warren
