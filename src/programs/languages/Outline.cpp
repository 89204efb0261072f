#include "programs/languages/Outline.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// One past the end of the string whose opening `quote` is at `start`.
qsizetype endOfString(const QString& text, qsizetype start, const QString& quote) {
    for (qsizetype at = start + quote.size(); at < text.size(); ++at) {
        if (text[at] == '\\')
            ++at;
        else if (QStringView(text).mid(at).startsWith(quote))
            return at + quote.size();
        else if (text[at] == '\n' && quote.size() == 1)
            return at;
    }
    return text.size();
}

/// `code` without what lies between braces.
QString topLevelOf(const QString& code) {
    QString top;
    int depth = 0;
    for (const QChar c : code) {
        depth = std::max(0, depth - (c == '}' ? 1 : 0));
        if (depth == 0)
            top += c;
        depth += c == '{' ? 1 : 0;
    }
    return top;
}

QList<Outline::Class> classesIn(const QString& code, Language language) {
    constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const std::array<QRegularExpression, 3> patterns{
        QRegularExpression(
            R"(\b((?:(?:public|abstract|final|strictfp)\s+){0,4})(?:class|interface|enum|record)\s+([\w$]+)(?:\s+extends\s+(?:\w+\.)*(\w+))?)",
            unicode),
        QRegularExpression(R"(()\bclass\s+(\w+)\s*(?:\(\s*(?:\w+\.)*(\w+))?)", unicode),
        QRegularExpression(
            R"(()\b(?:class|struct)\s+(\w+)\s*(?:final\s*)?(?::\s*(?:public\s+)?(?:\w*::)*(\w+)|\{))",
            unicode),
    };
    QList<Outline::Class> classes;
    for (const auto& match : patterns[static_cast<int>(language)].globalMatch(
             language == Language::Java ? topLevelOf(code) : code))
        classes.append({match.captured(2), match.captured(3), match.captured(1).contains("public"),
                        match.captured(1).contains("abstract")});
    return classes;
}

QString interfaceOf(const Outline& outline) {
    const auto extends = [&](const char* base) {
        return std::any_of(outline.classes.begin(), outline.classes.end(),
                           [&](const Outline::Class& type) { return type.base == base; });
    };
    if (extends("Animal"))
        return "matuszek";
    if (extends("Puzzle"))
        return "puzzle";
    if (outline.words.contains("decide"))
        return outline.words.contains("beam") && outline.words.contains("choose") ? "demon"
                                                                                  : "rabbit";
    if (outline.words.contains("decideMove"))
        return "matuszek";
    if (outline.words.contains("walkthrough"))
        return "puzzle";
    return outline.words.contains("choose") ? "demon" : "";
}

} // namespace

QList<Outline::Span> Outline::commentsAndStrings(const QString& text, Language language) {
    const bool python = language == Language::Python;
    QList<Span> spans;
    for (qsizetype at = 0; at < text.size();) {
        const QStringView rest = QStringView(text).mid(at);
        const bool isQuote =
            rest[0] == '"' || (rest[0] == '\'' && (python || at == 0 || !text[at - 1].isDigit()));
        qsizetype end = 0;
        if (python ? rest.startsWith('#') : rest.startsWith(u"//")) {
            end = text.indexOf('\n', at);
        } else if (!python && rest.startsWith(u"/*")) {
            end = text.indexOf("*/", at + 2);
            end += end < 0 ? 0 : 2;
        } else if (isQuote) {
            const QString triple(3, rest[0]);
            end = endOfString(text, at, rest.startsWith(triple) ? triple : triple.left(1));
        } else {
            ++at;
            continue;
        }
        end = end < 0 ? text.size() : end;
        spans.append({at, end - at, !isQuote});
        at = end;
    }
    return spans;
}

Outline::Outline(const QString& text, Language language) : code(text) {
    for (const Span& span : commentsAndStrings(text, language))
        std::fill_n(code.begin() + span.start, span.length, QChar(' '));
    static const QRegularExpression word(R"([\w$]+)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    for (const auto& match : word.globalMatch(code))
        words.insert(match.captured());
    static const QRegularExpression packageLine(R"(^\s*package\s+([\w.$]+)\s*;)",
                                                QRegularExpression::UseUnicodePropertiesOption);
    if (language == Language::Java)
        package = packageLine.match(code).captured(1);
    classes = classesIn(code, language);
    interface = interfaceOf(*this);
}

} // namespace warren
