#pragma once

#include <QCoreApplication>
#include <QString>

namespace warren {

/// The translation context of code that is not a QObject: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Formats a number with thousands separators: 10,000.
QString grouped(qint64 number);

QString twoPlaces(double number);

/// Formats a fraction as a percentage, with extra decimals if it is very close to 0% or 100%.
QString percent(double fraction);

/// Shortens untrusted text to one line without control characters, for quoting in a message.
QString excerpt(const QString& text, int length = 40);

/// Removes the control characters that a terminal would act on, except tabs and newlines.
QString printable(QString text);

/// Joins the first few names, and says how many more there are.
QString abbreviatedList(const QStringList& names);

/// Returns each different text with how often it occurs, the most common first. Texts that are
/// equally common are sorted.
QList<std::pair<QString, int>> mostCommon(const QStringList& texts);

/// Returns plain text as a paragraph of HTML that is all ASCII, and so suits a file in any
/// encoding.
QString asciiHtml(const QString& text);

/// Reads `text` as a number from `least` to `most`; throws an InputError about `what` otherwise.
qint64 wholeNumber(const QString& text, qint64 least, qint64 most, const QString& what);

} // namespace warren
