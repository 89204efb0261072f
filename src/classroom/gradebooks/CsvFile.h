#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace warren {

/// A CSV file whose cells can be changed while every other byte stays as it was.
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
    /// Parses a cell as a number, accepting a point or a comma as the decimal mark.
    std::optional<double> number(int row, int column) const;
    QChar separator() const { return separator_; }

    /// The cell must exist. `text` must be ASCII, because the file's encoding may be unknown.
    void set(int row, int column, const QString& text);
    /// Removes the quotation marks from the first cell if it follows a byte-order mark.
    void unquoteAfterBom();
    QByteArray bytes() const;

private:
    struct Span {
        qsizetype start;
        qsizetype end;
    };

    QByteArray bom_;
    QString
        raw_; ///< The file read as Latin-1 to preserve its bytes, unless it is UTF-16 or UTF-32.
    QChar separator_;
    QList<QList<Span>> rows_;
    QMap<qsizetype, std::pair<qsizetype, QString>>
        changes_; ///< Maps a span's start to its end and text.
};

/// Formats a line for a CSV file that Warren writes. Every field is quoted, and a field that a
/// spreadsheet would run as a formula is prefixed with an apostrophe.
QString csvLine(const QStringList& fields);

} // namespace warren
