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
    /// The line of the file on which a row starts, from 1.
    int lineOf(int row) const;
    /// A cell's text without the space round it; empty if there is no such cell.
    QString cell(int row, int column) const;
    QStringList cells(int row) const;
    /// A cell as a number with either decimal mark.
    std::optional<double> number(int row, int column) const;
    QChar separator() const { return separator_; }

    /// The cell must exist, and `text` must be ASCII, as every encoding has that.
    void set(int row, int column, const QString& text);
    /// Takes the quotation marks off a first cell that follows a byte-order mark.
    void unquoteAfterMark();
    QByteArray bytes() const;

private:
    struct Span {
        qsizetype start;
        qsizetype end;
    };

    QByteArray mark_;
    QString raw_; ///< A character for each byte, unless the file is UTF-16.
    QChar separator_;
    QList<QList<Span>> rows_;
    QMap<qsizetype, std::pair<qsizetype, QString>> changes_; ///< By start: the end and new text.
};

/// One line of a CSV file of our own, with every field quoted, and none that a spreadsheet takes
/// for a formula.
QString csvLine(const QStringList& fields);

} // namespace warren
