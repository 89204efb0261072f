#include "classroom/gradebooks/Gradebook.h"

#include "core/Files.h"
#include "core/InputError.h"

#include <QRegularExpression>
#include <QSet>

namespace warren {
namespace {

void checkEntries(const Gradebook& book) {
    if (book.entries.isEmpty())
        throw InputError(Text::tr("This %1 gradebook lists no students.").arg(book.system.title));
    QSet<QString> ids;
    for (const Gradebook::Entry& entry : book.entries) {
        if (ids.contains(entry.id))
            throw InputError(book.sheet.lineOf(entry.row),
                             Text::tr("Student %1 is listed a second time.").arg(entry.id));
        ids.insert(entry.id);
        if (book.sheet.columnCount(entry.row) <=
            std::max(book.columns.last().index, book.columns.last().commentIndex))
            throw InputError(book.sheet.lineOf(entry.row),
                             Text::tr("It has too few cells, so the file may be cut off."));
    }
}

} // namespace

bool readAnySheet(const QByteArray& bytes, const std::function<bool(const CsvFile&)>& read) {
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw InputError(Text::tr("It is a spreadsheet or an archive. Export the gradebook as CSV, "
                                  "and use that file."));
    std::optional<InputError> unclosed;
    for (const QChar separator : QString(",;\t:|")) {
        std::optional<CsvFile> sheet;
        try {
            sheet.emplace(bytes, separator);
        } catch (const InputError& error) {
            unclosed = unclosed.value_or(error);
            continue;
        }
        if (read(*sheet))
            return true;
    }
    if (unclosed)
        throw InputError(*unclosed);
    return false;
}

Gradebook Gradebook::read(const QByteArray& bytes) {
    std::optional<Gradebook> book;
    readAnySheet(bytes, [&](const CsvFile& sheet) {
        for (const auto reader : {sakaiGradebook, blackboardGradebook, brightspaceGradebook,
                                  canvasGradebook, moodleGradebook})
            if (!book)
                book = reader(sheet);
        return book.has_value();
    });
    if (!book)
        throw InputError(Text::tr("It is not a gradebook from Canvas, Blackboard, Brightspace or "
                                  "Sakai, or a grading worksheet from Moodle."));
    checkEntries(*book);
    for (Entry& entry : book->entries) {
        entry.name = printable(entry.name).simplified();
        entry.name = entry.name.isEmpty() ? entry.id : entry.name;
    }
    return *book;
}

bool Gradebook::claims(const QString& path) {
    return QStringList{"csv", "tsv", "xls"}.contains(path.section('.', -1), Qt::CaseInsensitive);
}

Gradebook Gradebook::open(const QString& path) {
    const QByteArray bytes = readFile(path, sizeLimit);
    try {
        return read(bytes);
    } catch (const InputError& error) {
        throw error.in(path);
    }
}

void Gradebook::detectDecimalMark(const QStringList& numbers) {
    static const QRegularExpression form(R"(^\d[\d.,]*?([.,])\d{1,5}$)");
    const QStringList fractions = numbers.filter(form);
    decimalMark = !fractions.isEmpty()       ? form.match(fractions[0]).captured(1)[0]
                  : sheet.separator() == ';' ? QChar(',')
                                             : QChar('.');
}

QStringList Gradebook::titles() const {
    QStringList all;
    for (const Column& column : columns)
        all.append(column.title);
    return all;
}

const Gradebook::Column& Gradebook::columnTitled(const QString& title) const {
    const auto plain = [](const QString& text) {
        return text.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    QList<const Column*> fitting;
    for (const Column& column : columns)
        if (title.isEmpty() || plain(column.title) == plain(title) ||
            plain(plainTitle(column.title)) == plain(title))
            fitting.append(&column);
    if (fitting.size() == 1)
        return *fitting[0];
    const QString cause =
        fitting.isEmpty() ? Text::tr("It has no column of marks called \"%1\".").arg(excerpt(title))
                          : Text::tr("Say which of its columns the marks go in.");
    throw InputError(Text::tr("%1 There are: %2.").arg(cause, titles().join("; ")));
}

QString Gradebook::idAt(int row, int column) const {
    const QString cell = sheet.cell(row, column);
    QString id = wholeNumberText(cell);
    if (id.isEmpty() && !cell.isEmpty())
        throw InputError(
            sheet.lineOf(row),
            Text::tr("\"%1\" is not a whole ID: a spreadsheet has cut it short. Export "
                     "the gradebook again.")
                .arg(excerpt(cell)));
    return id;
}

QString plainTitle(const QString& title) {
    static const QRegularExpression added(
        R"(\s*(\(\d+\)|(\[[^\[]*\]\s*)?\|\d+|Points Grade(\s*<.*>)?|<.*>)$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(title).remove(added);
}

QString wholeNumberText(const QString& text) {
    static const QRegularExpression form(R"(^(\d)(?:[.,](\d+))?E\+(\d\d)$)");
    const auto match = form.match(text);
    static const QRegularExpression zeros(R"(^(\d+)[.,]0$)");
    if (!match.hasMatch())
        return QString(text).replace(zeros, "\\1");
    const QString digits = match.captured(1) + match.captured(2);
    const qsizetype length = match.captured(3).toInt() + 1;
    return digits.size() >= length && digits.mid(length).toLongLong() == 0 ? digits.left(length)
                                                                           : QString();
}

} // namespace warren
