#pragma once

#include "programs/languages/Source.h"
#include "programs/languages/Toolchain.h"

#include <QMap>

namespace warren {

/// How to turn a Source into something that speaks the protocol.
struct Recipe {
    QMap<QString, QString> files;     ///< What to write into the build's folder: path and text.
    QMap<QString, QString> originals; ///< For each of the student's files, its name there and its
                                      ///< path as they know it.
    QStringList build;                ///< Commands, to run in that folder.
    QStringList run;

    /// `source` must have a class and an interface.
    static Recipe of(const Source& source, const Toolchain& toolchain);
};

} // namespace warren
