#pragma once

#include "classroom/gradebooks/CsvFile.h"

namespace warren {

/// A gradebook as a learning system exported it, in whatever language and with any separator.
struct Gradebook {
    /// One student's line.
    struct Entry {
        int row;
        QString id; ///< The one in the system's own downloads.
        QString name;
        QStringList aliases = {}; ///< Logins, addresses and other numbers.
        QStringList groups = {};  ///< The cells that may name their group.
    };

    /// One assignment's.
    struct Column {
        int index;
        QString title;
        double most = 0; ///< What it is marked out of; 0 if the file does not say.
    };

    /// What to enter for one student.
    struct Result {
        std::optional<double> mark;
        bool isExcused = false;
        QString comment = {};
    };

    struct Filled {
        QByteArray bytes;
        int entered = 0;
        QStringList notes; ///< What the teacher should know, a sentence each.
    };

    CsvFile sheet;
    QString layout; ///< The name of the system's Layout,
    QString system; ///< and its title.
    QList<Entry> entries = {};
    QList<Column> columns = {};
    int commentColumn = -1;
    QChar decimalMark = '.';
    QString excusedMark = {}; ///< Empty if the system has none.
    QString lockedMark = {};  ///< What stands in a cell that cannot be marked.
    bool takesExtraCredit = false;

    /// Whether a file is named as one would be.
    static bool claims(const QString& path);
    /// Each throws InputError.
    static Gradebook read(const QByteArray& bytes);
    static Gradebook open(const QString& path);

    QStringList titles() const;
    /// The column with this title, with or without its number; if `title` is empty, the only one.
    /// Throws InputError, listing them.
    const Column& columnTitled(const QString& title) const;
    /// The file with `results`, which are by entry and out of `points`, and nothing else changed.
    Filled filled(const Column& column, double points, const QMap<int, Result>& results) const;

    /// For the readers: takes the decimal mark from the first of these cells that has one.
    void learnDecimalMark(const QStringList& numbers);
};

/// The first few names, and how many more there are.
QString someOf(const QStringList& names);

/// Each gives nothing if the sheet is not that system's, and throws InputError if it is but cannot
/// be used.
std::optional<Gradebook> canvasGradebook(const CsvFile& sheet);
std::optional<Gradebook> moodleGradebook(const CsvFile& sheet);

} // namespace warren
