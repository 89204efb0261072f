#pragma once

#include "grading/handout/Probe.h"

namespace warren {

/// Builds as many of a student's files as compile. A file with an error is left out, and so is each
/// file that uses one that is left out.
class PartialBuild {
public:
    /// Throws the compiler's ProgramError if the class `essential`, or every file, is left out.
    PartialBuild(QList<SourceFile> files, const QString& essential, const WatchedMethods& watched,
                 const Handout::Terms& terms, const Cancel& cancel);

    Probe& probe() { return *probe_; }
    /// Returns the compiler's errors, or nullopt if every file was built.
    const std::optional<ProgramError>& error() const { return error_; }
    /// Returns the error for which the class of this name was left out, if it was.
    std::optional<SourceNote> errorBehind(const QString& type) const;

private:
    void leaveOut(QList<SourceFile>& files, const QString& path, const SourceNote& cause);

    std::unique_ptr<Probe> probe_;
    std::optional<ProgramError> error_;
    std::vector<std::pair<ParsedFile, SourceNote>> leftOut_;
};

} // namespace warren
