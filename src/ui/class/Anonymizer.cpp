#include "ui/class/Anonymizer.h"

#include "core/Text.h"

#include <QRegularExpression>

namespace warren {

Anonymizer Anonymizer::hiding(const Markbook& book) {
    QStringList names;
    for (const Student& student : book.students)
        names.append(student.name);
    std::ranges::sort(names, {},
                      [](const QString& name) { return qHash(name, QHashSeed::globalSeed()); });
    Anonymizer anonymizer;
    for (const QString& name : std::as_const(names))
        anonymizer.numbers_.insert(name, static_cast<int>(anonymizer.numbers_.size()) + 1);
    return anonymizer;
}

QString Anonymizer::nameOf(const Student& student) const {
    return numbers_.contains(student.name) ? Text::tr("Student %1").arg(numbers_[student.name])
                                           : student.shownName();
}

QVariant Anonymizer::rankOf(const Student& student) const {
    return isHiding() ? QVariant(numbers_.value(student.name))
                      : QVariant(sortKeyOf(student.shownName()));
}

QString Anonymizer::redacted(const Student& student, QString text) const {
    if (!isHiding())
        return text;
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    QStringList words;
    for (const QString& word :
         QStringList{student.name, student.rosterName, student.userId}.join(' ').split(gap))
        if (word.size() > 1 && (word.size() > 3 || !word[0].isDigit()))
            words.append(word);
    if (words.isEmpty())
        return text;
    std::ranges::sort(words, std::greater(), &QString::size);
    // A name matches as a whole word, or as part of an identifier such as AnnsRabbit or rabbitAnn.
    const QRegularExpression pattern(
        QString(R"((?:(?<!\p{L})|(?=\p{Lu}))(?i:%1)(?=s?(?!\p{Ll})))").arg(words.join('|')),
        QRegularExpression::UseUnicodePropertiesOption);
    for (const auto& match : pattern.globalMatch(QString(text)))
        text.replace(match.capturedStart(), match.capturedLength(),
                     QString(match.capturedLength(), QChar(0x2022)));
    return text;
}

SourceFile Anonymizer::withoutComments(const Student& student, SourceFile file) const {
    const auto language = languageOfFile(file.name);
    if (!isHiding() || !language)
        return file;
    for (const Outline::Span& span : Outline::commentsAndStrings(file.text, *language)) {
        // Python's docstrings are comments too.
        const bool isDocstring =
            QStringList{R"(""")", "'''"}.contains(file.text.mid(span.start, 3));
        const qsizetype kept = isDocstring ? 3 : 0;
        if (span.isComment || isDocstring)
            for (qsizetype at = span.start + kept; at < span.start + span.length - kept; ++at)
                if (file.text[at] != '\n')
                    file.text[at] = ' ';
    }
    file.path = redacted(student, file.path);
    return file;
}

} // namespace warren
