#pragma once

#include "core/Fault.h"
#include "programs/languages/Outline.h"
#include "programs/languages/ProgramError.h"

#include <QRegularExpression>

#include <optional>

namespace warren {

/// One plain sentence on what to try, for a message that matches a pattern. In the sentence, %1 and
/// %2 stand for what the pattern captured.
struct Tip {
    QRegularExpression pattern;
    QString sentence;

    Tip(const char* pattern, QString sentence) : pattern(pattern), sentence(std::move(sentence)) {}
};
using Tips = std::vector<Tip>;

/// The sentence of the first tip that fits; empty if none does.
QString adviceFrom(const Tips& tips, const QString& words);
/// Never empty. `language` is nothing for an executable.
QString adviceOnFault(const Fault& fault, std::optional<Language> language);

/// How to read one language's failures.
struct Errors {
    /// The errors in a build's output. A file is named as in the build, or empty if it is not the
    /// student's; the advice is left empty.
    QList<SourceNote> (*in)(const QString& output);
    Tips onBuilding;
    Tips onRunning;
};

const Errors& javaErrors();
const Errors& pythonErrors();
const Errors& cppErrors();

} // namespace warren
