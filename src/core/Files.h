#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace warren {

constexpr qint64 megabyte = qint64{1024} * 1024;

/// The whole of a file. Throws InputError if it cannot be read or is longer than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit);

/// The files at any depth in a folder, by their paths within it. As readFile(), with 1 MB for each.
QMap<QString, QByteArray> filesWithin(const QString& folder);

/// Replaces a file all at once, or throws InputError and leaves it as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// As writeFile(), making the file's folder first.
void writeFileAndFolder(const QString& path, const QByteArray& bytes);

/// Decodes UTF-8, or the Unicode encoding that a byte-order mark names. Any other byte, such as an
/// accented letter saved in a Windows code page, becomes U+FFFD. Line ends are kept.
QString decodeBytes(const QByteArray& bytes);

/// Returns decodeBytes(), with every line end changed to `\n`.
QString decodeText(const QByteArray& bytes);

/// A text file built into the program, by its path without the leading `:/`.
QString resourceText(const QString& name);

} // namespace warren
