#pragma once

#include "core/Execution.h"
#include "programs/languages/Source.h"

#include <optional>
#include <string_view>

namespace warren {

/// Builds an Execution from the notes in which a program reports each line that it runs.
class ExecutionReader {
public:
    /// `originals` is Recipe::originals, and must outlive this object.
    explicit ExecutionReader(const QMap<QString, SourceFile>& originals) : originals_(originals) {}

    /// Returns whether a reply is one of the notes that this class reads.
    static bool isNote(std::string_view reply);
    /// Ignores a note that is malformed, or that is past the limits for one decision.
    void read(std::string_view note);
    /// Returns the number of lines that have been reported since the last take().
    int eventCount() const { return execution_ ? execution_->size() : 0; }
    /// Ends the decision. Returns nullopt if the program did not record its lines.
    std::optional<Execution> take();

private:
    void readCall(const QString& text, Execution& execution);

    const QMap<QString, SourceFile>& originals_;
    std::optional<Execution> execution_;
    QList<int> stack_; ///< The index of the latest call at each depth, outermost first.
    qint64 bytes_ = 0;
};

} // namespace warren
