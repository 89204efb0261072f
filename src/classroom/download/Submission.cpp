#include "classroom/download/Submission.h"

#include <set>

namespace warren {

bool Submission::isSameAs(const Submission& other) const {
    const auto content = [](const SourceFile& file) { return std::tie(file.path, file.text); };
    return fileCount == other.fileCount && hasTyped == other.hasTyped &&
           unread.size() == other.unread.size() &&
           std::ranges::equal(sources, other.sources, {}, content, content);
}

bool Submission::repeats(const Submission& other) const {
    const auto codeOf = [](const Submission& work) {
        std::set<std::pair<QString, QString>> code;
        for (const SourceFile& file : work.sources)
            code.emplace(file.name, file.text);
        return code;
    };
    return isSameAs(other) || (!sources.isEmpty() && unread.isEmpty() && other.unread.isEmpty() &&
                               codeOf(*this) == codeOf(other));
}

} // namespace warren
