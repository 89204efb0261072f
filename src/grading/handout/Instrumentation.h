#pragma once

#include "core/SourceNote.h"
#include "programs/languages/Source.h"

namespace warren {

/// The methods of a handout whose calls are reported to the Probe, which may stub them.
struct WatchedMethods {
    QStringList constructors; ///< The names of the classes.
    QStringList methods;
    int mostCalls; ///< More calls than this between two inputs count as an endless loop.
};

/// Rewrites a student's Java so that each watched method reports to the Probe, and JOptionPane,
/// Console, System.exit and sleeps are redirected to the Probe. Line numbers are preserved.
QString instrumented(const QString& text, const WatchedMethods& watched);

/// Returns `own` and the helpers in `all` that they use, each with its `place` set. A helper that
/// declares a class named in `supplied` is left out.
QList<SourceFile> withHelpers(const std::vector<const ParsedFile*>& own,
                              const std::vector<ParsedFile>& all, const QStringList& supplied = {});

std::vector<ParsedFile> parseJavaFiles(const QList<SourceFile>& files);
/// Returns whether the file declares a class of this name, at any depth.
bool declares(const ParsedFile& parsed, const QString& name);

/// Returns all the code, without comments, strings or the methods and constructors named.
QString codeOutside(const QList<SourceFile>& files, const QStringList& methods);

/// Returns the line of the first match of `pattern` outside comments.
SourceLine placeOf(const QList<SourceFile>& files, const QString& pattern);
/// Returns the line that declares a method or constructor of this name.
SourceLine placeOfMethod(const QList<SourceFile>& files, const QString& name);
/// Searches like placeOf(), but only within the body of `method`.
SourceLine placeWithin(const QList<SourceFile>& files, const QString& method,
                       const QString& pattern);

} // namespace warren
