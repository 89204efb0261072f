#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace warren {

/// A CSV file from which rows and columns can be copied, with the bytes of each cell as they were.
class CsvFile {
public:
    /// Throws InputError if a quotation is never closed.
    CsvFile(const QByteArray& bytes, QChar separator);

    int rowCount() const { return static_cast<int>(rows_.size()); }
    int columnCount(int row) const { return static_cast<int>(rows_[row].size()); }
    /// Returns the line of the file on which `row` starts, counting from 1.
    int lineOf(int row) const;
    /// Returns a cell's text, unquoted and trimmed, or an empty string if there is no such cell.
    QString cell(int row, int column) const;
    QStringList cells(int row) const;
    /// Parses a cell as a number, with a point or a comma as the decimal mark, and any exponent.
    std::optional<double> number(int row, int column) const;
    /// Returns the first column whose cell in `row` matches the whole of `pattern` in any case, or
    /// -1.
    int find(int row, const QString& pattern) const;
    /// Returns the first of the top rows in which find() succeeds, or -1.
    int firstRowWith(const QString& pattern) const;
    QChar separator() const { return separator_; }

    /// `text` must be ASCII, because the file's encoding may be unknown.
    void set(int row, int column, const QString& text);
    /// Returns a file of these rows and columns, in this order, with the changes that set() made.
    QByteArray extract(const QList<int>& rows, const QList<int>& columns) const;
    /// Returns the file as it was read.
    QByteArray bytes() const { return encoded(raw_); }

private:
    struct Span {
        qsizetype start;
        qsizetype end;
    };

    QString rawCell(int row, int column) const;
    QByteArray encoded(const QString& text) const;

    QByteArray bom_;
    QString
        raw_; ///< The file read as Latin-1 to preserve its bytes, unless it is UTF-16 or UTF-32.
    QChar separator_;
    QList<QList<Span>> rows_;
    QMap<std::pair<int, int>, QString> changes_; ///< By row and column.
};

/// Formats a line for a CSV file that Warren writes. Every field is quoted, and a field that a
/// spreadsheet would run as a formula is prefixed with an apostrophe.
QString csvLine(const QStringList& fields);

} // namespace warren
