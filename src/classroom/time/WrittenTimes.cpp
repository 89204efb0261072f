#include "classroom/time/WrittenTimes.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace warren {
namespace {

/// A text split into its case-folded words and its numbers. The numbers have ASCII digits.
struct SplitText {
    QStringList words;
    QStringList numbers;

    explicit SplitText(const QString& text) {
        static const QRegularExpression dotted(R"(\b([ap])\.\s?m\b)",
                                               QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression token(R"((\p{Nd}+)|[\p{L}\p{M}]+)");
        for (const auto& match : token.globalMatch(text.toCaseFolded().replace(dotted, "\\1m"))) {
            QString part = match.captured();
            if (match.hasCaptured(1))
                for (QChar& digit : part)
                    digit = QChar('0' + digit.digitValue());
            (match.hasCaptured(1) ? numbers : words).append(part);
        }
    }
};

/// One language's words for the months and the halves of the day.
struct DateWords {
    QHash<QString, int> months;
    QStringList morning{"am"};
    QStringList afternoon{"pm"};

    bool operator==(const DateWords&) const = default;

    /// Returns the longest of the words that names a month, or an empty string.
    QString monthIn(const SplitText& split) const {
        QString longest;
        for (const QString& word : split.words)
            if (word.size() > longest.size() && months.contains(word))
                longest = word;
        return longest;
    }
};

DateWords dateWordsOf(const QLocale& locale) {
    DateWords known;
    for (int month = 1; month <= 12; ++month)
        for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat})
            for (const QString& name :
                 {locale.monthName(month, format), locale.standaloneMonthName(month, format)})
                if (const SplitText split(name); split.numbers.isEmpty() && !split.words.isEmpty())
                    known.months[*std::ranges::max_element(split.words, {}, &QString::size)] =
                        month;
    known.morning << SplitText(locale.amText()).words.join(QString());
    known.afternoon << SplitText(locale.pmText()).words.join(QString());
    return known;
}

/// Returns each language's words once, with English first.
const QList<DateWords>& allDateWords() {
    static const QList<DateWords> all = [] {
        QList<DateWords> distinct{dateWordsOf(QLocale::c())};
        for (const QLocale& locale : QLocale::matchingLocales(
                 QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
            if (const DateWords words = dateWordsOf(locale);
                !words.months.isEmpty() && !distinct.contains(words))
                distinct.append(words);
        return distinct;
    }();
    return all;
}

/// Returns the words for dates that are all numbers, as in Chinese, Japanese and Korean.
DateWords wordsWithoutMonths() {
    DateWords known;
    for (const auto language : {QLocale::Chinese, QLocale::Japanese, QLocale::Korean}) {
        known.morning << QLocale(language).amText();
        known.afternoon << QLocale(language).pmText();
    }
    return known;
}

/// Reads the numbers that follow the date. A file's name has no colon, so 9:05 may be "905".
QTime clockOf(const QStringList& numbers, const SplitText& split, const DateWords& known) {
    const auto has = [&](const QStringList& marks) {
        return std::ranges::any_of(split.words, [&](QString word) {
            // Chinese and Japanese leave no space after the character for "day".
            return marks.contains(word.remove(QChar(0x65E5))) && !word.isEmpty();
        });
    };
    if (numbers.isEmpty())
        return {};
    const bool isJoined = numbers[0].size() > 2;
    int hour = (isJoined ? numbers[0].chopped(2) : numbers[0]).toInt();
    if (has(known.morning) || has(known.afternoon))
        hour = hour % 12 + (has(known.afternoon) ? 12 : 0);
    return {hour, (isJoined ? numbers[0].right(2) : numbers.value(1)).toInt()};
}

QDateTime timeOf(const SplitText& split, const DateWords& known, bool isMonthFirst) {
    constexpr int buddhistYears = 543;
    const int named = known.months.value(known.monthIn(split));
    const qsizetype dateSize = known.months.isEmpty() ? 3 : 2;
    if (split.numbers.size() <= dateSize || (named == 0 && !known.months.isEmpty()))
        return {};
    QStringList date = split.numbers.first(dateSize);
    const bool isYearFirst = date[0].size() == 4;
    int year = (isYearFirst ? date.takeFirst() : date.takeLast()).toInt();
    year -= year > 2500 ? buddhistYears : 0;
    const int month = named > 0 ? named : date.takeAt(isYearFirst || isMonthFirst ? 0 : 1).toInt();
    const QTime clock = clockOf(split.numbers.mid(dateSize), split, known);
    return year < 1990 || !clock.isValid()
               ? QDateTime()
               : QDateTime(QDate(year, month, date[0].toInt()), clock, QTimeZone::utc());
}

/// The times as they are in one language, and how much of their text that language explains.
struct Reading {
    QList<QDateTime> times;
    std::pair<qsizetype, qsizetype> fit; ///< The times read, and the letters of their month names.
};

Reading readingOf(const QList<SplitText>& all, const DateWords& known, bool isMonthFirst) {
    Reading reading;
    for (const SplitText& split : all) {
        if (reading.times.emplace_back(timeOf(split, known, isMonthFirst)).isValid()) {
            ++reading.fit.first;
            reading.fit.second += known.monthIn(split).size();
        }
    }
    return reading;
}

} // namespace

WrittenTimes::WrittenTimes(QStringList texts) {
    texts.removeDuplicates();
    QList<SplitText> all;
    for (const QString& text : std::as_const(texts))
        all.emplace_back(text);
    Reading best = readingOf(all, dateWordsOf(QLocale::c()), false);
    const bool isEnglish = best.fit.first == std::ranges::count_if(all, [](const SplitText& each) {
                               return !each.numbers.isEmpty();
                           });
    for (const DateWords& known : isEnglish ? QList<DateWords>() : allDateWords()) {
        const Reading reading = readingOf(all, known, false);
        if (reading.fit > best.fit)
            std::tie(best, isCertain_) = std::pair(reading, true);
        else if (reading.fit == best.fit && !std::ranges::equal(reading.times, best.times, {},
                                                                &QDateTime::date, &QDateTime::date))
            isCertain_ = false;
    }
    // A date in numbers has its day first, unless some of the dates cannot be read that way.
    for (const bool isMonthFirst : {false, true})
        if (const Reading reading = readingOf(all, wordsWithoutMonths(), isMonthFirst);
            reading.fit.first > best.fit.first)
            std::tie(best, isCertain_) = std::pair(reading, true);
    for (qsizetype index = 0; index < texts.size(); ++index)
        times_.insert(texts[index], best.times[index]);
}

Timing WrittenTimes::timingOf(const QString& text) const {
    return {text, isCertain_ ? times_.value(text) : QDateTime(), false};
}

qint64 WrittenTimes::orderOf(const QString& text) const {
    constexpr qint64 minutesADay = qint64{24} * 60;
    const QDateTime time = times_.value(text);
    return time.isValid() ? time.date().toJulianDay() * minutesADay +
                                time.time().msecsSinceStartOfDay() / 60'000
                          : 0;
}

} // namespace warren
