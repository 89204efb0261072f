#pragma once

#include "core/SourceNote.h"
#include "programs/languages/Source.h"

namespace warren {

/// The methods of a handout whose calls Warren is to hear of, and may answer itself.
struct WatchedMethods {
    QStringList constructors; ///< By class.
    QStringList methods;
    int mostCalls; ///< Between two inputs. More than this is taken for an endless loop.
};

/// A student's Java with each watched method reporting to the probe, and with dialogues, the
/// console, System.exit and Thread.sleep turned to it. Every line keeps its number.
QString instrumented(const QString& text, const WatchedMethods& watched);

/// `own`, and the helpers that they use among `all`, each with its place. A class in `supplied` is
/// left out, unless it shares a file with one that is wanted.
QList<SourceFile> withHelpers(const std::vector<const ParsedFile*>& own,
                              const std::vector<ParsedFile>& all, const QStringList& supplied = {});

/// The Java among `files`, in the same order.
std::vector<ParsedFile> javaUnits(const QList<SourceFile>& files);
/// Whether it declares a class of this name, however deep.
bool declares(const ParsedFile& unit, const QString& name);

/// The first match of `pattern` outside the comments of `files`.
SourceLine placeOf(const QList<SourceFile>& files, const QString& pattern);
/// Where a method or constructor of this name is declared.
SourceLine placeOfMethod(const QList<SourceFile>& files, const QString& name);
/// As placeOf(), but only within the body of that method.
SourceLine placeWithin(const QList<SourceFile>& files, const QString& method,
                       const QString& pattern);

} // namespace warren
