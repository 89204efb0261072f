#pragma once

#include <QStringList>

namespace warren {

enum class Language;

/// A language's real compiler or interpreter on this machine.
struct Toolchain {
    QString tool;
    QStringList folders; ///< What it must be able to read while confined.
    QString version = {};

    /// The one set in the options, or else onPath(). Throws a ProgramError that says
    /// how to get one.
    static Toolchain find(Language language);
    /// The first in platform::toolFolders(); empty if there is none.
    static QString onPath(Language language);
    /// A sentence on how to get a toolchain that works.
    static QString remedy(Language language);

    /// What a tool prints when run with these arguments, unconfined.
    static QString ask(const QString& tool, const QStringList& arguments);
    /// The parts of an installation that its tools need, never the whole: it may be someone's home.
    static QStringList partsOf(const QString& prefix);
    /// The tool at this path, with the installation round it.
    static Toolchain at(const QString& path, const QString& version);
};

} // namespace warren
