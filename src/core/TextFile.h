#pragma once

#include <QString>

namespace warren {

/// A user's text file as it was read, so that saving changes only what the user typed.
class TextFile {
public:
    TextFile() = default;
    explicit TextFile(QByteArray bytes);

    const QByteArray& bytes() const { return bytes_; }
    /// Returns the decoded text, with `\n` line ends.
    const QString& text() const { return text_; }
    /// Returns false if some bytes could not be decoded, and so stand as U+FFFD in text().
    bool isUnicode() const { return !text_.contains(QChar::ReplacementCharacter); }

    /// Returns the file after an edit that left it with `text`. The line ends, the byte-order mark
    /// and the bytes of the words that could not be decoded stay as they were.
    TextFile with(const QString& text) const;

private:
    QByteArray bytes_;
    QString text_;
};

/// Saves `bytes` beside `path` under a new name, and returns that name. The name ends in ".copy",
/// so the copy is never taken for a player. Throws InputError.
QString keepCopyBeside(const QString& path, const QByteArray& bytes);

/// Returns `stem` and `suffix` as a path, with a number between them if that path exists.
QString unusedPath(const QString& stem, const QString& suffix = {});

} // namespace warren
