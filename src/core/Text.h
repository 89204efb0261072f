#pragma once

#include <QCoreApplication>
#include <QString>

namespace warren {

/// The translation context of code that is not a QObject: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// A whole number with its thousands grouped: 10,000.
QString grouped(qint64 number);

/// A number to two decimal places.
QString twoPlaces(double number);

/// A fraction as a percentage. It gains decimals rather than round a near miss to 0% or 100%.
QString percent(double fraction);

/// Someone's text made safe to quote in a message: one line, with no control characters.
QString excerpt(const QString& text, int length = 40);

/// `text` without the control characters that would command a terminal. Tabs and newlines stay.
QString printable(QString text);

/// Reads `text` as a number from `least` to `most`; throws an InputError about `what` otherwise.
qint64 wholeNumber(const QString& text, qint64 least, qint64 most, const QString& what);

} // namespace warren
