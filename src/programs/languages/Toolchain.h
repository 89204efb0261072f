#pragma once

#include <QStringList>

namespace warren {

enum class Language;

/// A language's real compiler or interpreter on this machine.
struct Toolchain {
    QString tool;
    QStringList folders; ///< The paths that the tool must be able to read while confined.
    QString version = {};

    /// Returns the toolchain set in the options, or else onPath(). Throws ProgramError if missing.
    static Toolchain find(Language language);
    /// Returns the first tool found in platform::toolFolders(), or an empty string.
    static QString onPath(Language language);
    /// Returns a sentence on how to install a working toolchain.
    static QString remedy(Language language);

    /// Runs `tool` unconfined, and returns its output.
    static QString outputOf(const QString& tool, const QStringList& arguments);
    /// Returns the parts of `prefix` that tools need. The whole of it may be a home folder.
    static QStringList partsOf(const QString& prefix);
    /// Returns the toolchain for the tool at `path`, with the folders of its installation.
    static Toolchain at(const QString& path, const QString& version);
};

} // namespace warren
