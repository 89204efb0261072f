#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// Returns whether this is one of Java 25's compact source files, whose main is outside any class.
bool isCompactSource(const ParsedFile& parsed);

/// Returns the path that javac expects: the package's folder, and the public class's name. A
/// compact source file keeps its own name, which javac gives to its class.
QString javaPlaceOf(const ParsedFile& parsed);

/// Returns a recipe that compiles `kit` (names and texts) and `students` into `classes/`, and runs
/// `main` (a class and its arguments). A student's file with no `place` goes at javaPlaceOf().
/// Throws ProgramError if the JDK is too old for a compact source file.
Recipe javaRecipe(const Toolchain& toolchain, const QMap<QString, QString>& kit,
                  const QList<SourceFile>& students, const QStringList& main);

/// Returns a part of the kit that has its own package, to avoid clashes with students' names.
QMap<QString, QString> javaKitPackage(const QString& part);
/// Lets a WarmCompiler build a recipe from javaRecipe().
void useWarmJavac(Recipe& recipe);
/// Adds the tracer and `otherKitFiles` to a recipe as its library, and calls useWarmJavac().
void addJavaTracer(Recipe& recipe, QMap<QString, QString> otherKitFiles = {});

} // namespace warren
