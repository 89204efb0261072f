#pragma once

#include <QString>

namespace warren {

/// A person's text file as it was read, so that saving changes only what they typed.
class TextFile {
public:
    TextFile() = default;
    explicit TextFile(QByteArray bytes);

    const QByteArray& bytes() const { return bytes_; }
    /// With `\n` line ends.
    const QString& text() const { return text_; }
    /// If not, its other characters may have been misread.
    bool isUnicode() const { return isUnicode_; }

    /// The file with `text` in place of its own. It keeps its line ends, and its encoding unless
    /// that lacks a character, when it becomes UTF-8.
    TextFile with(const QString& text) const;

private:
    QByteArray bytes_;
    QString text_;
    bool isUnicode_ = true;
};

/// Saves `bytes` beside `path` under a name that is new, and returns that name. It is not a source
/// file's name, so nothing takes it for a player. Throws InputError.
QString keepCopyBeside(const QString& path, const QByteArray& bytes);

/// `path` if nothing is there, and otherwise with the first number from 2 that makes it so.
QString unusedPath(const QString& path);

} // namespace warren
