#pragma once

#include "programs/find/Finder.h"
#include "programs/find/Unpacker.h"

#include <map>

namespace warren {

/// What one person handed in.
struct Work {
    struct File {
        ListedEntry found;
        QString path; ///< Within the work.
        qint64 recency = 0;
    };

    /// Something that could not be read.
    struct Unread {
        QString why; ///< With its path.
        bool isOurs; ///< The file itself may be sound.
    };

    std::map<QString, File> sources; ///< By path. Of two with one path, the later counts.
    QList<Unread> unread;
    QStringList someNames; ///< Of its first few files, of any kind.
    qint64 fileCount = 0;

    /// `upload` is higher for a later one.
    void add(const ListedEntry& found, const QStringList& path, qint64 upload);
    /// Its source files, the latest first. Throws InputError if they are past the limit.
    QList<SourceFile> read(const Unpacker& unpacker) const;
    /// What to say when it has no player of this game.
    QString whyNoPlayer(const GameType& game) const;
};

/// A source file and then its neighbours, or all the sources of a folder or archive, as
/// findPlayerAt() reads them. Throws InputError or Cancelled.
QList<SourceFile> sourcesAt(const QString& path, const Cancel& cancel);

/// Finds the player in a source file, a folder or an archive. `game` is as in PlayerQuery.
/// Throws InputError or Cancelled. With a game, the FoundPlayer has either a source or an
/// obstacle.
FoundPlayer findPlayerAt(const QString& path, const GameType* game, const Cancel& cancel);

} // namespace warren
