#include "grading/handout/PartialBuild.h"

#include "programs/languages/Language.h"

namespace warren {

PartialBuild::PartialBuild(QList<SourceFile> files, const QString& essential,
                           const WatchedMethods& watched, const Handout::Terms& terms,
                           const Cancel& cancel) {
    // A syntax error in one file hides the other files' errors, so this may take several builds.
    while (probe_ == nullptr) {
        try {
            probe_ = std::make_unique<Probe>(files, QList<SourceFile>(), watched, terms, cancel);
        } catch (const ProgramError& error) {
            if (error.stage != ProgramError::Stage::Build)
                throw;
            if (error_)
                error_->diagnostics += error.diagnostics;
            else
                error_ = error;
            const qsizetype count = files.size();
            for (const SourceNote& note : error.diagnostics)
                leaveOut(files, note.file, note);
            if (files.size() == count || files.isEmpty() || errorBehind(essential))
                throw error_.value_or(error);
        }
    }
}

void PartialBuild::leaveOut(QList<SourceFile>& files, const QString& path,
                            const SourceNote& cause) {
    const auto file = std::ranges::find(files, path, &SourceFile::path);
    if (file == files.end())
        return;
    const Outline outline(file->text, Language::Java);
    leftOut_.emplace_back(ParsedFile{*file, outline}, cause);
    files.erase(file);
    for (const ParsedFile& other : parseJavaFiles(files))
        if (std::ranges::any_of(outline.classes, [&](const Outline::Class& type) {
                return other.outline.words.contains(type.name) && !declares(other, type.name);
            }))
            leaveOut(files, other.file.path, cause);
}

std::optional<SourceNote> PartialBuild::errorBehind(const QString& type) const {
    for (const auto& [parsed, cause] : leftOut_)
        if (declares(parsed, type))
            return cause;
    return std::nullopt;
}

} // namespace warren
