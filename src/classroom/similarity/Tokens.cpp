#include "classroom/similarity/Tokens.h"

#include <QRegularExpression>

namespace warren {
namespace {

using Tokens = std::vector<Token>;

QSet<QString> wordSet(const QString& words) {
    const QStringList list = words.split(' ');
    return {list.begin(), list.end()};
}

bool isWord(const QString& text) {
    return text[0].isLetter() || text[0] == '_' || text[0] == '$';
}

Tokens scan(const QString& text, Language language, int file) {
    QString code = text;
    for (const Outline::Span& span : Outline::commentsAndStrings(text, language)) {
        std::fill_n(code.begin() + span.start, span.length, QChar(' '));
        if (!span.isComment)
            code[span.start] = '"';
    }
    // Group 1 matches what is skipped: imports, directives, annotations, printing, this and self.
    static const QRegularExpression piece(
        R"((\b(?:import|package|from|using namespace)\b[^;\n]*+|#[^\n]*+|@\w++)"
        R"(|\b(?:System\s*\.\s*\w+\s*\.\s*print\w*|printf?)\s*(\((?:[^()]++|(?2))*+\)))"
        R"(|\b(?:std::)?c(?:out|err)\b[^;]*+|\b(?:this|self)\s*(?:\.|->)))"
        R"(|[\w$]++|\+\+|--|&&|\|\||::|->|[-+*/%<>=!]=|\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    Tokens tokens;
    for (const auto& match : piece.globalMatch(code))
        if (!match.hasCaptured(1))
            tokens.push_back({match.captured(), file, static_cast<int>(match.capturedStart()),
                              static_cast<int>(match.capturedEnd())});
    return tokens;
}

QString textAt(const Tokens& tokens, qsizetype index) {
    return index >= 0 && index < std::ssize(tokens) ? tokens[index].text : QString(" ");
}

/// Whether the name at `index`, which precedes a bracket, starts a definition and not a call.
bool definesMethod(const Tokens& tokens, qsizetype index) {
    constexpr qsizetype longestHead = 100;
    static const QSet<QString> bodyStarts = wordSet("{ const override throws noexcept");
    if (textAt(tokens, index - 1) == "def")
        return true;
    int depth = 0;
    for (qsizetype at = index + 1; at < index + longestHead; ++at) {
        depth += textAt(tokens, at) == "(" ? 1 : textAt(tokens, at) == ")" ? -1 : 0;
        if (depth == 0)
            return bodyStarts.contains(textAt(tokens, at + 1));
    }
    return false;
}

} // namespace

Tokens tokensOf(const QList<SourceFile>& files, Language language) {
    static const QSet<QString> ignored =
        wordSet("{ } ; public private protected static final const constexpr override");
    const QSet<QString> keywords = wordSet(supportFor(language).facts().keywords);
    Tokens all;
    for (int file = 0; file < files.size(); ++file) {
        const Tokens own = scan(files[file].text, language, file);
        all.insert(all.end(), own.begin(), own.end());
    }
    QSet<QString> defined;
    for (qsizetype at = 0; at < std::ssize(all); ++at) {
        Token& token = all[at];
        if (!isWord(token.text) || keywords.contains(token.text))
            continue;
        token.startsMethod = textAt(all, at + 1) == "(" && definesMethod(all, at);
        if (token.startsMethod || textAt(all, at + 1) == "=" || textAt(all, at - 1) == "class")
            defined.insert(token.text);
    }
    Tokens kept;
    for (qsizetype at = 0; at < std::ssize(all); ++at) {
        Token token = all[at];
        if (ignored.contains(token.text))
            continue;
        // A name that is called but never defined, or is a class's constant, belongs to a library.
        const bool isMember = textAt(all, at - 1) == "." || textAt(all, at - 1) == "::";
        const bool isFixed =
            keywords.contains(token.text) ||
            (!defined.contains(token.text) &&
             (textAt(all, at + 1) == "(" || (isMember && token.text == token.text.toUpper())));
        if (isWord(token.text) && !isFixed)
            token.text = "$";
        // A method's definition starts at its return type, so move the flag back one token.
        if (token.startsMethod && !kept.empty() && kept.back().file == token.file &&
            isWord(textAt(all, at - 1)) && !ignored.contains(textAt(all, at - 1)))
            std::swap(kept.back().startsMethod, token.startsMethod);
        kept.push_back(token);
    }
    return kept;
}

} // namespace warren
