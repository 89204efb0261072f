#pragma once

#include "programs/languages/Language.h"

#include <optional>

namespace warren {

/// How wide a tab is shown, and the indentation of a file that has none yet.
constexpr int tabWidth = 4;

/// The spaces and tabs that a line starts with.
QString indentationOf(const QString& line);
/// How many columns `text` takes at the start of a line.
int widthOf(const QString& text);

/// What the editor makes of a text's shape. Comments and strings never count.
class CodeText {
public:
    /// With no language, it is read as a level is.
    CodeText(const QString& text, std::optional<Language> language);

    /// The text with each comment as spaces and each string as quotes. Its line ends stay.
    const QString& code() const { return code_; }
    /// Whether something typed at this position would be part of a comment or a string.
    bool isProse(qsizetype position) const;
    QString commentSign() const { return isPython_ ? "#" : "//"; }
    /// One level of indentation as this text has it: a tab, or so many spaces.
    QString indentUnit() const;
    /// The position of the bracket that pairs with the one at `position`; -1 if there is none.
    qsizetype partnerOf(qsizetype position) const;
    /// What each line should start with. Python's blocks stay as they look.
    QStringList tidyIndentation() const;

private:
    /// Whether the line that starts here goes on with a string, or else with a comment.
    bool continues(qsizetype lineStart, bool isComment) const;
    QStringList indentBlocks() const;
    QStringList indentBraces() const;

    QString text_;
    QString code_;
    QList<Outline::Span> spans_;
    bool isPython_;
};

} // namespace warren
