#pragma once

#include "core/Files.h"
#include "core/GameType.h"
#include "programs/languages/Outline.h"

namespace warren {

constexpr qint64 sourceFileLimit = megabyte;

struct SourceFile {
    QString path; ///< Within what was handed in, which is what messages call it.
    QString name; ///< As its author named it.
    QString text;
    qint64 recency = 0; ///< Higher for a later upload.
    QString place = {}; ///< In a Source, where its language wants it.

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
