#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// Returns the path that javac expects: the package's folder, and the public class's name.
QString javaPlaceOf(const Outline& outline);

/// Returns a recipe that compiles `kit` (names and texts) and `students` into `classes/`, and runs
/// `main` (a class and its arguments). A student's file with no `place` goes at javaPlaceOf().
Recipe javaRecipe(const Toolchain& toolchain, const QMap<QString, QString>& kit,
                  const QList<SourceFile>& students, const QStringList& main);

} // namespace warren
