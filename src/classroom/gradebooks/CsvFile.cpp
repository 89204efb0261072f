#include "classroom/gradebooks/CsvFile.h"

#include "core/Files.h"
#include "core/InputError.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace warren {
namespace {

std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked == QStringConverter::Utf8 ? std::nullopt : marked;
}

QString inQuotes(QString text) {
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

CsvFile::CsvFile(const QByteArray& bytes, QChar separator) : separator_(separator) {
    if (const auto wide = wideEncoding(bytes)) {
        bom_ = QStringEncoder(*wide)(QString(QChar::ByteOrderMark));
        raw_ = QStringDecoder(*wide)(bytes);
    } else {
        bom_ = bytes.startsWith("\xEF\xBB\xBF") ? bytes.left(3) : QByteArray();
        raw_ = QString::fromLatin1(bytes.mid(bom_.size()));
    }
    const QRegularExpression field(
        QString(R"(\G( *"(?:[^"]++|"")*+"[^%1\r\n]*+|(?! *")[^%1\r\n]*+)(%1|\r*\n|\r|\z))")
            .arg(QRegularExpression::escape(separator)));
    rows_.emplace_back();
    qsizetype reached = 0;
    for (const auto& match : field.globalMatch(raw_)) {
        rows_.last().append({match.capturedStart(1), match.capturedEnd(1)});
        reached = match.capturedEnd();
        if (match.capturedLength(2) == 0)
            return;
        if (match.capturedView(2) != separator)
            rows_.emplace_back();
    }
    throw InputError(static_cast<int>(raw_.left(reached).count('\n')) + 1,
                     Text::tr("A quotation is never closed, so the file may be cut off."));
}

int CsvFile::lineOf(int row) const {
    return static_cast<int>(raw_.left(rows_[row][0].start).count('\n')) + 1;
}

QString CsvFile::rawCell(int row, int column) const {
    if (row < 0 || row >= rowCount() || column < 0 || column >= columnCount(row))
        return {};
    const auto [start, end] = rows_[row][column];
    return raw_.mid(start, end - start);
}

QString CsvFile::cell(int row, int column) const {
    QString text = rawCell(row, column);
    text = (wideEncoding(bom_) ? text : decodeText(text.toLatin1())).trimmed();
    if (text.startsWith('"') && text.endsWith('"'))
        text = text.mid(1, text.size() - 2).replace("\"\"", "\"");
    return text.trimmed().normalized(QString::NormalizationForm_C);
}

QStringList CsvFile::cells(int row) const {
    QStringList texts;
    for (int column = 0; column < columnCount(row); ++column)
        texts.append(cell(row, column));
    return texts;
}

std::optional<double> CsvFile::number(int row, int column) const {
    // Only the last separator can be the decimal mark. Earlier separators group thousands.
    static const QRegularExpression form(
        R"(^(-?\d[\d.,\s']*?)(?:[.,\x{066B}](\d+))?([eE][-+]?\d{1,2})?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression grouping(R"([^-0-9])");
    const auto match = form.match(cell(row, column));
    if (!match.hasMatch())
        return std::nullopt;
    return (match.captured(1).remove(grouping) + '.' + match.captured(2) + '0' + match.captured(3))
        .toDouble();
}

int CsvFile::find(int row, const QString& pattern) const {
    return static_cast<int>(cells(row).indexOf(
        QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption)));
}

int CsvFile::firstRowWith(const QString& pattern) const {
    constexpr int topRows = 20;
    for (int row = 0; row < std::min(topRows, rowCount()); ++row)
        if (find(row, pattern) >= 0)
            return row;
    return -1;
}

void CsvFile::set(int row, int column, const QString& text) {
    const bool needsQuotes = rawCell(row, column).startsWith('"') || text.contains(separator_) ||
                             text.contains('"') || text.contains('\n');
    changes_[{row, column}] = needsQuotes ? inQuotes(text) : text;
}

QByteArray CsvFile::extract(const QList<int>& rows, const QList<int>& columns) const {
    const QString lineEnd = raw_.mid(rows_[0].last().end, 2) == "\r\n" ? "\r\n" : "\n";
    QString text;
    for (const int row : rows) {
        QStringList fields;
        for (const int column : columns)
            if (column < columnCount(row) || changes_.contains({row, column}))
                fields.append(changes_.value({row, column}, rawCell(row, column)));
        // Canvas cannot read a quotation mark that follows a byte-order mark.
        if (text.isEmpty() && !bom_.isEmpty() && !fields.isEmpty() &&
            !fields[0].contains(separator_))
            fields[0].remove('"');
        text += fields.join(separator_) + lineEnd;
    }
    return encoded(text);
}

QByteArray CsvFile::encoded(const QString& text) const {
    const auto wide = wideEncoding(bom_);
    return bom_ + (wide ? QByteArray(QStringEncoder(*wide)(text)) : text.toLatin1());
}

QString csvLine(const QStringList& fields) {
    QStringList quoted;
    for (const QString& field : fields) {
        const QString first = field.trimmed().left(1);
        quoted.append(
            inQuotes(!first.isEmpty() && QString("=+-@").contains(first) ? '\'' + field : field));
    }
    return quoted.join(',') + "\r\n";
}

} // namespace warren
