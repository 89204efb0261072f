#pragma once

#include "core/Files.h"
#include "core/GameType.h"
#include "core/TextFile.h"
#include "programs/languages/Outline.h"

namespace warren {

constexpr qint64 sourceFileLimit = megabyte;

/// One file of a student's code.
struct SourceFile {
    QString path; ///< The path within the submission, which messages show.
    QString name; ///< The file name that the author gave it.
    QString text;
    qint64 recency = 0; ///< This is higher for a later upload.
    QString place = {}; ///< The path in the build, set once the file is part of a Source.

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

/// A source file with its outline.
struct ParsedFile {
    SourceFile file;
    Outline outline;
};

/// A player's source: its own file and the helpers that it uses.
struct Source {
    Language language{};
    QList<SourceFile> files; ///< The player's own file comes first.
    QString className;
    const GameType* game = nullptr; ///< The game whose kit the code is written against.
    Kit::ClassNames courseNames;    ///< The course's names whose base class the player extends.
};

} // namespace warren
