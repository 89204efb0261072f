#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>
#include <QStringList>
#include <functional>

namespace warren {

constexpr qint64 megabyte = qint64{1024} * 1024;

/// Reads a whole file. Throws InputError if it cannot be read or is longer than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit);

/// Reads every file below a folder, keyed by relative path. Each file may have up to 1 MB.
QMap<QString, QByteArray> filesWithin(const QString& folder);

/// Replaces a file all at once, or throws InputError and leaves it as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// Makes the file's folder, and then calls writeFile().
void writeFileAndFolder(const QString& path, const QByteArray& bytes);

/// Makes the file's folder, and writes the file without waiting for the disk. This is for files
/// that can be made again, since a crash may leave the file incomplete. Throws InputError.
void writeScratchFile(const QString& path, const QByteArray& bytes);

/// Throws InputError if saving at `path` would replace one of `inputs`, or a file of another kind,
/// under any name or through any link. `isSameKind` is given the existing file's real path. Without
/// it, that path must have the same suffix as `path`.
void checkMayReplace(const QString& path, const QStringList& inputs,
                     const std::function<bool(const QString&)>& isSameKind = {});

/// Decodes UTF-8, or the Unicode encoding that a byte-order mark names. Any other byte, such as an
/// accented letter saved in a Windows code page, becomes U+FFFD. Line ends are kept.
QString decodeBytes(const QByteArray& bytes);

/// Returns decodeBytes(), with every line end changed to `\n`.
QString decodeText(const QByteArray& bytes);

/// Reads a text file that is built into Warren. `name` is its path without the leading `:/`.
QString resourceText(const QString& name);

} // namespace warren
