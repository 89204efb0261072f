#include "ui/workspace/editor/Highlighter.h"

#include "programs/languages/Outline.h"
#include "ui/common/Theme.h"

#include <QRegularExpression>

namespace warren {

void Highlighter::setLanguage(std::optional<Language> language) {
    language_ = language;
    rehighlight();
}

void Highlighter::highlightWords(const QString& text, Language language) {
    static const QRegularExpression word(R"(\b\w+\b)");
    const QStringList keywords = supportFor(language).facts().keywords.split(' ');
    for (const auto& match : word.globalMatch(text)) {
        const QString found = match.captured();
        const QColor colour = keywords.contains(found) ? theme::pick(0x8a2fb0, 0xd7a3f5)
                              : found[0].isDigit()     ? theme::pick(0xa64b00, 0xf5b97a)
                              : found[0].isUpper()     ? theme::pick(0x0b6a8c, 0x7fd4f0)
                                                       : QColor();
        if (colour.isValid())
            setFormat(static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()), colour);
    }
}

void Highlighter::highlightBlock(const QString& text) {
    if (language_)
        highlightWords(text, *language_);
    else if (!text.contains("//"))
        return;
    // If the previous line left a comment or string open, prepend its opening delimiter.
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
