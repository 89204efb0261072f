#include "classroom/gradebooks/MoodleColumns.h"

#include "core/InputError.h"

#include <QRegularExpression>
#include <QSet>

#include <functional>

namespace warren {
namespace {

constexpr int leastColumns = 5;

bool isParticipant(const QString& text) {
    static const QRegularExpression form(R"(^[^0-9@]{2,}[0-9]+$)");
    return text.contains(form);
}

/// A time's cell holds a date and a time of day, or a dash for never.
bool isTime(const QString& text) {
    static const QRegularExpression form(
        R"(^-$|^(?=.*\d{4}).{0,70}\d\s?[:.h\x{65F6}]\s?\d\d.{0,30}$)",
        QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(form) && !text.contains(" - ");
}

bool isYesOrNo(const QString& text) {
    static const QStringList yes = QString("yes ja oui sí sì sim tak ano áno da да так igen kyllä "
                                           "evet ναι ya có כן نعم 是 はい 예")
                                       .split(' ');
    return yes.contains(text.toLower()) || MoodleColumns::isNo(text);
}

/// Finds the columns one kind at a time, and never gives out a column twice.
class ColumnFinder {
public:
    ColumnFinder(const CsvFile& sheet, MoodleColumns& found)
        : sheet_(sheet), found_(found), titles_(sheet.cells(found.header)) {
        for (int column = 0; column < titles_.size(); ++column)
            if (column != found.identifier && !titles_[column].isEmpty())
                unused_.append(column);
    }

    void findMarks() {
        found_.maximum =
            take("Maximum Grade", where([&](int column) { return isMaximum(column); }), true);
        if (!isMaximum(found_.maximum))
            throw InputError(
                Text::tr("It has no column with one maximum grade for everyone. Warren fills in a "
                         "Moodle worksheet that is graded by points, not by a scale."));
        requireAll(
            found_.maximum, Text::tr("\"%1\" is not the maximum grade that the others have."),
            [&](int row) { return number(row, found_.maximum) == usualNumber(found_.maximum); });
        if (const int english = take("Grade", {}); english >= 0) {
            requireAll(english, Text::tr("\"%1\" is not a grade."),
                       [&](int row) { return isGrade(row, english); });
            found_.grades = {english};
            return;
        }
        // In each language, the word for "grade" comes again in headings such as "Maximum grade".
        const QList<int> possible = where([&](int column) {
            return std::ranges::all_of(found_.rows, [&](int row) { return isGrade(row, column); });
        });
        for (const int column : possible)
            if (titles_.filter(titles_[column], Qt::CaseInsensitive).size() > 1)
                found_.grades.append(column);
        if (found_.grades.isEmpty())
            found_.grades = possible;
        if (found_.grades.isEmpty())
            throw InputError(Text::tr("This Moodle worksheet has no column for the grade."));
        unused_.removeIf([&](int column) { return found_.grades.contains(column); });
    }

    void findTimesAndComment() {
        found_.canBeChanged = take("Grade can be changed", whereAll(isYesOrNo));
        QList<int> times = whereAll(isTime);
        unused_.removeIf([&](int column) { return times.contains(column); });
        const auto isGraded = [&](int column) {
            return titles_[column].contains(titles_[found_.grades[0]], Qt::CaseInsensitive);
        };
        std::ranges::stable_sort(times, {}, isGraded);
        // The other time is when the work was graded. Dates of opening and closing are left alone.
        found_.submitted = take(R"(Last modified \(submission\))",
                                times.size() > 1 ? times.mid(times.size() - 2, 1) : QList<int>());
        found_.comment =
            take(".*(feedback|comm?ent|kommentar|retroalim|коммент|отзыв|コメント|评语|反馈).*",
                 where([&](int column) { return !times.isEmpty() && column == times.last() + 1; }));
        if (found_.grades.contains(found_.comment))
            found_.comment = -1;
    }

    void findPeople() {
        found_.aliases = where([&](int column) { return someCellHas(column, "@"); });
        unused_.removeIf([&](int column) { return found_.aliases.contains(column); });
        found_.status = take("Status|Statut|Estado|Stato|Статус|ステータス|状态",
                             where([&](int column) { return someCellHas(column, " - "); }));
        // The name is the first text in a row, unless the marking is blind.
        const bool isEnglish = titles_.contains("Identifier", Qt::CaseInsensitive);
        const QList<int> texts = whereAll([](const QString& text) { return !text.isEmpty(); });
        const bool hasName = !isEnglish && !texts.isEmpty() &&
                             (found_.status < 0 ? texts.size() > 1 : texts[0] < found_.status);
        found_.name = take("Full name", hasName ? texts.first(1) : QList<int>());
        const int group = take("Group", {});
        found_.groups = group >= 0  ? QList{group}
                        : isEnglish ? QList<int>()
                                    : where([&](int column) { return texts.contains(column); });
        found_.aliases += where([&](int column) { return column < found_.status; });
    }

private:
    std::optional<double> number(int row, int column) const { return sheet_.number(row, column); }
    bool isGrade(int row, int column) const {
        return sheet_.cell(row, column).isEmpty() ||
               (number(row, column) && number(row, column) <= usualNumber(found_.maximum));
    }
    bool someCellHas(int column, const QString& text) const {
        return std::ranges::any_of(
            found_.rows, [&](int row) { return sheet_.cell(row, column).contains(text); });
    }
    std::optional<double> usualNumber(int column) const {
        return number(found_.rows.last(), column);
    }
    /// Returns whether most rows have the same positive number in this column.
    bool isMaximum(int column) const {
        const auto usual = usualNumber(column);
        return usual > 0 && 2 * std::ranges::count_if(found_.rows, [&](int row) {
                                return number(row, column) == usual;
                            }) > found_.rows.size();
    }

    QList<int> where(const std::function<bool(int column)>& test) const {
        QList<int> columns = unused_;
        columns.removeIf([&](int column) { return !test(column); });
        return columns;
    }
    QList<int> whereAll(bool (*test)(const QString&)) const {
        return where([&](int column) {
            return std::ranges::all_of(found_.rows,
                                       [&](int row) { return test(sheet_.cell(row, column)); });
        });
    }

    /// Takes the column with this heading, or else the first of `likely`. If `prefersLongTitle`, it
    /// takes the likely column with the longest heading: "Maximum grade" and not "Grade".
    int take(const QString& heading, const QList<int>& likely, bool prefersLongTitle = false) {
        int column = sheet_.find(found_.header, heading);
        if (column < 0 && !likely.isEmpty())
            column = !prefersLongTitle
                         ? likely[0]
                         : *std::ranges::max_element(likely, {}, [&](int each) {
                               return std::pair(usualNumber(each), titles_[each].size());
                           });
        unused_.removeAll(column);
        return column;
    }

    void requireAll(int column, const QString& message,
                    const std::function<bool(int row)>& test) const {
        for (const int row : std::as_const(found_.rows))
            if (!test(row))
                throw InputError(sheet_.lineOf(row),
                                 message.arg(excerpt(sheet_.cell(row, column))));
    }

    const CsvFile& sheet_;
    MoodleColumns& found_;
    QStringList titles_;
    QList<int> unused_;
};

/// Returns the column of "Participant 4711". Logins and groups may look alike, but are shorter.
int identifierColumn(const CsvFile& sheet, int header) {
    if (const int english = sheet.find(header, "Identifier"); english >= 0)
        return english;
    int row = header + 1;
    while (row + 1 < sheet.rowCount() && sheet.columnCount(row) < leastColumns)
        ++row;
    int longest = -1;
    for (int column = 0; column < sheet.columnCount(header); ++column)
        if (isParticipant(sheet.cell(row, column)) && longest != 0 &&
            sheet.cell(row, column).size() > sheet.cell(row, longest).size())
            longest = column;
    return longest;
}

} // namespace

bool MoodleColumns::isNo(const QString& text) {
    static const QStringList no = QString("no nein non não nee nej nei nie ne nu нет не ні nem ei "
                                          "hayır όχι tidak không לא لا 否 いいえ 아니오")
                                      .split(' ');
    return no.contains(text.toLower());
}

std::optional<MoodleColumns> MoodleColumns::of(const CsvFile& sheet) {
    MoodleColumns found;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        if (found.header >= 0 && isParticipant(sheet.cell(row, found.identifier))) {
            found.rows.append(row);
        } else if (found.header < 0 &&
                   sheet.columnCount(row) - sheet.cells(row).count(QString()) >= leastColumns) {
            found.header = row;
            found.identifier = identifierColumn(sheet, row);
        }
    }
    if (found.rows.isEmpty())
        return std::nullopt;
    for (const int row : std::as_const(found.rows))
        if (sheet.columnCount(row) < leastColumns)
            throw InputError(sheet.lineOf(row),
                             Text::tr("It has too few cells, so the file may be cut off."));
    ColumnFinder finder(sheet, found);
    finder.findMarks();
    finder.findTimesAndComment();
    finder.findPeople();
    return found;
}

} // namespace warren
