#include "ui/panels/code/Highlighter.h"

#include "programs/languages/Outline.h"
#include "ui/common/Theme.h"

#include <QRegularExpression>

namespace warren {
namespace {

QSet<QString> wordSet(const QString& words) {
    const QStringList list = words.split(' ');
    return {list.begin(), list.end()};
}

bool isKeyword(const QString& word, Language language) {
    static const QSet<QString> shared =
        wordSet("break class continue else for if return try while");
    static const QString braces =
        "case catch char default do double enum false final float int long new private protected "
        "public short static switch this throw true void ";
    static const std::array<QSet<QString>, 3> own{
        wordSet(braces + "abstract boolean byte extends finally implements import instanceof "
                         "interface null package record super throws var"),
        wordSet("False None True and as assert def del elif except finally from global import in "
                "is lambda nonlocal not or pass raise self with yield"),
        wordSet(braces + "auto bool const constexpr delete explicit include namespace nullptr "
                         "override struct template typename unsigned using virtual")};
    return shared.contains(word) || own[static_cast<int>(language)].contains(word);
}

} // namespace

void Highlighter::setLanguage(std::optional<Language> language) {
    language_ = language;
    rehighlight();
}

void Highlighter::highlightWords(const QString& text) {
    static const QRegularExpression word(R"(\b\w+\b)");
    for (const auto& match : word.globalMatch(text)) {
        const QString found = match.captured();
        const QColor colour = language_ && isKeyword(found, *language_)
                                  ? theme::pick(0x8a2fb0, 0xd7a3f5)
                              : found[0].isDigit() ? theme::pick(0xa64b00, 0xf5b97a)
                              : found[0].isUpper() ? theme::pick(0x0b6a8c, 0x7fd4f0)
                                                   : QColor();
        if (colour.isValid())
            setFormat(static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()), colour);
    }
}

void Highlighter::highlightBlock(const QString& text) {
    if (language_)
        highlightWords(text);
    else if (!text.contains("//"))
        return;
    // A comment or string left open by the line before is opened again in front of this one.
    static const QStringList openers{"", "/*", R"(""")", "'''"};
    const QString& carried = openers[std::max(0, previousBlockState())];
    const QString line = carried + text + '\n';
    setCurrentBlockState(0);
    for (const Outline::Span& span :
         Outline::commentsAndStrings(line, language_.value_or(Language::Cpp))) {
        const qsizetype start = std::max<qsizetype>(0, span.start - carried.size());
        setFormat(static_cast<int>(start),
                  static_cast<int>(span.start + span.length - carried.size() - start),
                  span.isComment ? theme::pick(0x636c76, 0x9aa4ae)
                                 : theme::pick(0x1d7a34, 0x96dba0));
        for (int opener = 1;
             opener < openers.size() && language_ && span.start + span.length == line.size();
             ++opener)
            if (QStringView(line).mid(span.start).startsWith(openers[opener]))
                setCurrentBlockState(opener);
    }
}

} // namespace warren
