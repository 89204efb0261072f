#include "core/Text.h"

#include "core/InputError.h"

#include <QLocale>

#include <map>

namespace warren {

QString grouped(qint64 number) {
    return QLocale(QLocale::English).toString(number);
}

QString twoPlaces(double number) {
    return QString::number(number, 'f', 2);
}

QString percent(double fraction) {
    const double fromNearestEnd = std::min(fraction, 1 - fraction) * 100;
    const int decimals = fromNearestEnd > 1e-9 && fromNearestEnd < 0.05 ? 4 : 2;
    return QString::number(fraction * 100, 'f', decimals) + '%';
}

QString excerpt(const QString& text, int length) {
    const QString line = printable(text.left(length + 1)).simplified();
    return text.size() > length ? line.left(length) + QChar(0x2026) : line;
}

QString printable(QString text) {
    text.removeIf(
        [](QChar c) { return c.category() == QChar::Other_Control && c != '\n' && c != '\t'; });
    return text;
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

QList<std::pair<QString, int>> mostCommon(const QStringList& texts) {
    std::map<QString, int> counts;
    for (const QString& text : texts)
        ++counts[text];
    QList<std::pair<QString, int>> counted(counts.begin(), counts.end());
    std::ranges::stable_sort(counted, std::greater(), &std::pair<QString, int>::second);
    return counted;
}

QString asciiHtml(const QString& text) {
    QString html;
    for (const uint code : printable(text).toHtmlEscaped().replace('\n', "<br>").toUcs4())
        html += code < 128 ? QString(QChar(code)) : QString("&#%1;").arg(code);
    return "<p>" + html + "</p>";
}

qint64 wholeNumber(const QString& text, qint64 least, qint64 most, const QString& what) {
    bool isNumber = false;
    const qint64 number = text.trimmed().toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        throw InputError(
            Text::tr("%1 must be a whole number from %2 to %3, not \"%4\".")
                .arg(what, QString::number(least), QString::number(most), excerpt(text)));
    return number;
}

} // namespace warren
