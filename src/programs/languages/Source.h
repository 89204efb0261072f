#pragma once

#include "core/Files.h"
#include "core/GameType.h"
#include "core/TextFile.h"
#include "programs/languages/Outline.h"

namespace warren {

constexpr qint64 sourceFileLimit = megabyte;

struct SourceFile {
    QString path; ///< Within what was handed in, which is what messages call it.
    QString name; ///< As its author named it.
    QString text;
    qint64 recency = 0; ///< Higher for a later upload.
    QString place = {}; ///< In a Source, where its language wants it.

    /// The bytes that were read, kept only if they are not Unicode and so `text` lacks letters.
    QByteArray undecoded = {};

    bool operator==(const SourceFile&) const = default;

    static SourceFile fromBytes(const QString& path, const QString& name, const QByteArray& bytes) {
        const TextFile file(bytes);
        return {path, name, file.text(), 0, {}, file.isUnicode() ? QByteArray() : bytes};
    }
    /// Returns what a copy of this file should hold.
    QByteArray bytes() const { return TextFile(undecoded).with(text).bytes(); }
    QString folder() const { return path.section('/', 0, -2); }
};

/// A source file that has been read.
struct ParsedFile {
    SourceFile file;
    Outline outline;
};

/// A player's source: its own file and the helpers that it uses.
struct Source {
    Language language{};
    QList<SourceFile> files; ///< The player's own comes first.
    QString className;
    const GameType* game = nullptr; ///< Whose kit it is written against.
    Kit::ClassNames cast;           ///< One whose base it extends.
};

} // namespace warren
