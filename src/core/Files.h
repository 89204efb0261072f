#pragma once

#include "core/CodePage.h"

#include <QByteArray>
#include <QMap>
#include <QString>

namespace warren {

constexpr qint64 megabyte = qint64{1024} * 1024;

inline const CodePage& usualLegacy = CodePage::windows1252;

/// The whole of a file. Throws InputError if it cannot be read or is longer than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit);

/// The files at any depth in a folder, by their paths within it. As readFile(), with 1 MB for each.
QMap<QString, QByteArray> filesWithin(const QString& folder);

/// Replaces a file all at once, or throws InputError and leaves it as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// As writeFile(), making the file's folder first.
void writeFileAndFolder(const QString& path, const QByteArray& bytes);

/// Text as editors save it (UTF-8, UTF-16 with its mark, or else `legacy`), with `\n` line ends.
QString decodeText(const QByteArray& bytes, const CodePage& legacy = usualLegacy);

/// The same with its own line ends. `isUnicode` may be null.
QString decodeExactly(const QByteArray& bytes, const CodePage& legacy, bool* isUnicode);

/// A text file built into the program, by its path without the leading `:/`.
QString resourceText(const QString& name);

} // namespace warren
