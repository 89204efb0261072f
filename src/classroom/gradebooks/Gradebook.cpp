#include "classroom/gradebooks/Gradebook.h"

#include "core/Files.h"
#include "core/InputError.h"

#include <QRegularExpression>
#include <QSet>

namespace warren {
namespace {

/// Moodle reads comments as HTML. Character references keep the result ASCII for CsvFile::set().
QString commentAsHtml(const QString& comment) {
    QString html;
    for (const uint code : printable(comment).toHtmlEscaped().replace('\n', "<br>").toUcs4())
        html += code < 128 ? QString(QChar(code)) : QString("&#%1;").arg(code);
    return "<p>" + html + "</p>";
}

void checkEntries(const Gradebook& book) {
    QSet<QString> ids;
    for (const Gradebook::Entry& entry : book.entries) {
        if (ids.contains(entry.id))
            throw InputError(book.sheet.lineOf(entry.row),
                             Text::tr("Student %1 is listed a second time.").arg(entry.id));
        ids.insert(entry.id);
        if (book.sheet.columnCount(entry.row) <=
            std::max(book.columns.last().index, book.commentColumn))
            throw InputError(book.sheet.lineOf(entry.row),
                             Text::tr("It has too few cells, so the file may be cut off."));
    }
}

} // namespace

Gradebook Gradebook::read(const QByteArray& bytes) {
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw InputError(Text::tr("It is a spreadsheet or an archive. Use the CSV file that Canvas "
                                  "or Moodle exported."));
    std::optional<InputError> unclosed;
    for (const QChar separator : QString(",;\t:|")) {
        std::optional<CsvFile> sheet;
        try {
            sheet.emplace(bytes, separator);
        } catch (const InputError& error) {
            unclosed = unclosed.value_or(error);
            continue;
        }
        for (const auto reader : {canvasGradebook, moodleGradebook}) {
            if (auto book = reader(*sheet)) {
                checkEntries(*book);
                for (Entry& entry : book->entries) {
                    entry.name = printable(entry.name).simplified();
                    entry.name = entry.name.isEmpty() ? entry.id : entry.name;
                }
                return *book;
            }
        }
    }
    throw unclosed.value_or(InputError(
        Text::tr("It is neither a Canvas gradebook (Grades, Export) nor a Moodle grading worksheet "
                 "(the assignment's Submissions, Download grading worksheet), with its columns in "
                 "the order that they came in.")));
}

bool Gradebook::claims(const QString& path) {
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
}

Gradebook Gradebook::open(const QString& path) {
    const QByteArray bytes = readFile(path, 16 * megabyte);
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
    static const QRegularExpression number(R"(\s*\(\d+\)$)");
    const auto plain = [](const QString& text) {
        return text.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    QList<const Column*> fitting;
    for (const Column& column : columns)
        if (title.isEmpty() || plain(column.title) == plain(title) ||
            plain(column.title).remove(number) == plain(title))
            fitting.append(&column);
    if (fitting.size() == 1)
        return *fitting[0];
    const QString cause = fitting.isEmpty()
                              ? Text::tr("It has no assignment called \"%1\".").arg(excerpt(title))
                              : Text::tr("Say which of its assignments this is.");
    throw InputError(Text::tr("%1 There are: %2.").arg(cause, titles().join("; ")));
}

Gradebook::Filled Gradebook::filled(const Column& column, double points,
                                    const QMap<int, Result>& results) const {
    CsvFile changed = sheet;
    Filled done;
    const double most = column.most > 0 ? column.most : points;
    QStringList capped;
    QStringList unexcused;
    QStringList locked;
    QStringList replaced;
    for (const auto& [index, result] : results.toStdMap()) {
        const Entry& entry = entries[index];
        const QString was = sheet.cell(entry.row, column.index);
        if (commentColumn >= 0 && !result.comment.isEmpty())
            changed.set(entry.row, commentColumn, commentAsHtml(result.comment));
        if (!result.mark && !result.isExcused)
            continue;
        // An excusal entered in the learning system takes priority over a mark from Warren.
        if (!was.isEmpty() && (was == lockedMark || (was == excusedMark && !result.isExcused))) {
            locked.append(entry.name);
            continue;
        }
        if (result.isExcused && excusedMark.isEmpty()) {
            unexcused.append(entry.name);
            continue;
        }
        double mark = result.mark.value_or(0) * most / points;
        if (mark > most + 0.005 && !takesExtraCredit) {
            capped.append(entry.name);
            mark = most;
        }
        if (const auto old = sheet.number(entry.row, column.index);
            old && (result.isExcused || twoPlaces(*old) != twoPlaces(mark)))
            replaced.append(entry.name);
        changed.set(entry.row, column.index,
                    result.isExcused ? excusedMark : twoPlaces(mark).replace('.', decimalMark));
        ++done.entered;
    }
    if (twoPlaces(most) != twoPlaces(points))
        done.notes << Text::tr("The gradebook is out of %1, so the marks out of %2 are scaled to "
                               "that.")
                          .arg(most)
                          .arg(points);
    for (const auto& [names, sentence] :
         {std::pair{capped, Text::tr("%1 takes nothing above full marks, so these have that: %2.")},
          {unexcused, Text::tr("%1 cannot excuse by upload, so these are left as they were: %2.")},
          {locked, Text::tr("%1 has these as excused or not assigned, which stands: %2.")},
          {replaced, Text::tr("These had another mark in %1, which is replaced: %2.")}})
        if (!names.isEmpty())
            done.notes << sentence.arg(system, abbreviatedList(names));
    changed.unquoteAfterBom();
    done.bytes = changed.bytes();
    return done;
}

QString abbreviatedList(const QStringList& names) {
    constexpr qsizetype namesShown = 5;
    QStringList shown;
    for (const QString& name : names.mid(0, namesShown))
        shown.append(excerpt(name));
    const QString list = shown.join(shown.join(' ').contains(',') ? "; " : ", ");
    return names.size() > namesShown
               ? Text::tr("%1 and %2 more").arg(list, grouped(names.size() - namesShown))
               : list;
}

} // namespace warren
