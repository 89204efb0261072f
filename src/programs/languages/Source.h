#pragma once

#include "core/Files.h"
#include "programs/languages/Outline.h"

namespace warren {

constexpr qint64 sourceFileLimit = megabyte;

struct SourceFile {
    QString path; ///< What to call it in messages.
    QString name; ///< The file's name as its author gave it.
    QString text;
};

/// A player's source: its own file and the helpers beside it that it uses.
struct Source {
    Language language = Language::Java;
    QList<SourceFile> files; ///< The player's own comes first.
    QString className;       ///< Empty if the file has no player.
    QString package;
    QString interface; ///< As in Outline.

    /// Takes from `neighbours` the files that `main` uses, never the assignment's own. Where
    /// two would do, the earlier wins. `main` must be named as a source file.
    static Source gather(const SourceFile& main, const QList<SourceFile>& neighbours);
    /// Reads a player and its helpers from their folder. Throws InputError.
    static Source load(const QString& path);

    /// The name of the game that it was written for; empty if that is not clear.
    QString game() const;
    /// The same for sources that would play alike.
    QByteArray fingerprint() const;
};

/// The classes that the assignments hand out. A student's copies of them are never used.
QStringList assignmentsClasses();

/// The class in this file that is a player, if any. The assignment's own Fox is not one.
QString playerClassIn(const Outline& outline);

} // namespace warren
