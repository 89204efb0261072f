#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// Where javac wants a file: in its package's folder, and named after its public class.
QString javaPlaceOf(const Outline& outline);

/// Compiles Warren's own `kit` files (name and text) with a student's, into `classes/`, and runs
/// `main`: a class and its arguments. A student's file with no place goes where javac wants it.
Recipe javaRecipe(const Toolchain& toolchain, const QMap<QString, QString>& kit,
                  const QList<SourceFile>& students, const QStringList& main);

} // namespace warren
