#pragma once

#include "programs/find/Finder.h"
#include "programs/find/Unpacker.h"

#include <map>

namespace warren {

/// The listing of what one person handed in.
struct Work {
    struct File {
        ListedEntry found;
        QString path; ///< The path within this person's work.
        qint64 recency = 0;
    };

    /// A file or an archive that could not be read.
    struct Unread {
        QString why; ///< The path and the cause.
        /// The file may hold sound work that Warren cannot see, so no mark can be known.
        bool isOurs;
        std::optional<Language> language = {}; ///< Set if it is a source file.
    };

    std::map<QString, File> sources;   ///< By path; a later upload replaces an earlier.
    std::map<QString, File> documents; ///< The plain-text files, in the same way.
    QList<Unread> unread;
    QStringList someNames; ///< The names of the first few files, of any kind.
    qint64 fileCount = 0;

    /// Adds an entry of the listing. `upload` is higher for a later upload.
    void add(const ListedEntry& found, const QStringList& path, qint64 upload);
    /// Reads the source files, latest first. Throws InputError if they are past the limit.
    QList<SourceFile> read(const Unpacker& unpacker) const;
    /// Reads the plain-text files, and leaves out any that would take them past a megabyte.
    QList<SourceFile> readDocuments(const Unpacker& unpacker) const;
    /// Returns the message for work that has no player of this game.
    QString whyNoPlayer(const GameType& game) const;
};

/// Reads a source file and then the source files near it, or all the source files of a folder or
/// an archive. Throws Cancelled, or InputError, as when part of the code cannot be read.
QList<SourceFile> sourcesAt(const QString& path, const Cancel& cancel);

/// Finds the player in a source file, a folder or an archive. `game` is as in PlayerQuery.
/// Throws InputError or Cancelled. With a game, the FoundPlayer has either a source or an
/// obstacle.
FoundPlayer findPlayerAt(const QString& path, const GameType* game, const Cancel& cancel);

} // namespace warren
