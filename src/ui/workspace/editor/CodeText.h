#pragma once

#include "programs/languages/Language.h"

#include <optional>

namespace warren {

/// The width of a tab in columns, and the default indentation step.
constexpr int tabWidth = 4;

/// Returns the leading white space of `line`.
QString indentationOf(const QString& line);
/// Returns the width of `text` in columns, with tabs expanded.
int widthOf(const QString& text);

/// Analyses the brackets and indentation of source text, ignoring comments and strings.
class CodeText {
public:
    /// With no language, `text` is taken to be a level file, which has C++ comments.
    CodeText(const QString& text, std::optional<Language> language);

    /// Returns the text with comments masked by spaces and strings by quotes. Newlines are kept.
    const QString& code() const { return code_; }
    bool isInCommentOrString(qsizetype position) const;
    QString commentPrefix() const { return isPython_ ? "#" : "//"; }
    /// Returns one level of indentation as the text uses it: a tab or some spaces.
    QString indentUnit() const;
    /// Returns the position of the bracket that matches the bracket at `position`, or -1.
    qsizetype matchingBracket(qsizetype position) const;
    /// Returns the correct indentation for each line. Python keeps its apparent block structure.
    QStringList tidyIndentation() const;

private:
    /// Whether `lineStart` is inside a multi-line comment (if `isComment`) or string (if not).
    bool continues(qsizetype lineStart, bool isComment) const;
    QStringList indentBlocks() const;
    QStringList indentBraces() const;

    QString text_;
    QString code_;
    QList<Outline::Span> spans_;
    bool isPython_;
};

} // namespace warren
