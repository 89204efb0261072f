#pragma once

#include "core/Fault.h"
#include "programs/languages/Outline.h"
#include "programs/languages/ProgramError.h"

#include <QRegularExpression>

#include "programs/languages/Source.h"
#include <optional>

namespace warren {

/// One sentence of advice for the error messages that match a pattern. In the sentence, %1 and %2
/// stand for the pattern's captures.
struct Tip {
    QRegularExpression pattern;
    QString sentence;

    Tip(const char* pattern, QString sentence) : pattern(pattern), sentence(std::move(sentence)) {}
};
using Tips = std::vector<Tip>;

/// Returns the sentence of the first tip that matches, or an empty string.
QString adviceFrom(const Tips& tips, const QString& message);
/// Always returns some advice. `language` is nullopt for an executable.
QString adviceOnFault(const Fault& fault, std::optional<Language> language);

/// One language's parser for build errors, and its tips.
struct Errors {
    /// Parses a build's output. Each note has no advice, and has the file's name in the build, or
    /// an empty name if the file is not the student's.
    QList<SourceNote> (*in)(const QString& output);
    Tips onBuilding;
    Tips onRunning;
    /// If set, this replaces the advice on one file's errors where the file's text shows the fix.
    void (*adviseFromCode)(QList<SourceNote>& errors, const SourceFile& file) = nullptr;
};

const Errors& javaErrors();
const Errors& pythonErrors();
const Errors& cppErrors();

} // namespace warren
