#include "programs/languages/Outline.h"

#include "programs/languages/Language.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// Returns the index just past the string literal whose opening `quote` is at `start`.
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

} // namespace

QList<Outline::Span> Outline::commentsAndStrings(const QString& text, Language language) {
    const bool hashes = supportFor(language).facts().hasHashComments;
    QList<Span> spans;
    for (qsizetype at = 0; at < text.size();) {
        const QStringView rest = QStringView(text).mid(at);
        const bool isQuote =
            rest[0] == '"' || (rest[0] == '\'' && (hashes || at == 0 || !text[at - 1].isDigit()));
        qsizetype end = 0;
        if (hashes ? rest.startsWith('#') : rest.startsWith(u"//")) {
            end = text.indexOf('\n', at);
        } else if (!hashes && rest.startsWith(u"/*")) {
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
    supportFor(language).readClasses(*this);
}

const Outline::Class* Outline::classNamed(const QString& name) const {
    const auto found = std::ranges::find(classes, name, &Class::name);
    return found == classes.end() ? nullptr : &*found;
}

QList<Outline::Class> Outline::classesInBraces(const QString& code, const QString& head,
                                               int deepest) {
    const QRegularExpression token(head + R"(|\b(\w++)\s*+\(|[{}])",
                                   QRegularExpression::UseUnicodePropertiesOption);
    QList<Class> classes;
    QList<qsizetype> open; // For each open brace, the class whose body it is, or -1.
    qsizetype named = -1;
    for (const auto& match : token.globalMatch(code)) {
        if (match.hasCaptured(2) && open.size() < deepest) {
            named = classes.size();
            classes.append({match.captured(2), basesIn(match.captured(3)),
                            match.captured(1).contains("public"),
                            match.captured(1).contains("abstract")});
        } else if (match.hasCaptured(4) && !open.isEmpty() && open.last() >= 0) {
            classes[open.last()].methods.insert(match.captured(4));
        } else if (match.capturedView() == u"{") {
            open.append(std::exchange(named, -1));
        } else if (match.capturedView() == u"}" && !open.isEmpty()) {
            open.removeLast();
        }
    }
    return classes;
}

QStringList Outline::basesIn(const QString& list) {
    static const QRegularExpression arguments(R"(<[^<>]*>|\[[^\]]*\])");
    static const QRegularExpression lastName(R"(([\w$]+)\s*(?:,|$))",
                                             QRegularExpression::UseUnicodePropertiesOption);
    QStringList bases;
    for (const auto& match : lastName.globalMatch(list.left(1000).remove(arguments)))
        bases.append(match.captured(1));
    return bases;
}

} // namespace warren
