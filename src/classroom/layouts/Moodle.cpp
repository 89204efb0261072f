#include "classroom/layouts/Layout.h"

#include <QRegularExpression>

namespace warren {
namespace {

std::optional<Owner> moodleOwnerOf(const ListedEntry& found) {
    // A group may have no number.
    static const QRegularExpression form(
        R"(^(.+?)(?:_(\d+))?_assignsubmission_(file|onlinetext)_?(.*)$)");
    const auto match = form.match(found.path[0]);
    if (!match.hasMatch())
        return std::nullopt;
    return Owner{match.captured(1),
                 match.captured(2),
                 pathAfter(match.captured(4), found),
                 0,
                 false,
                 match.captured(3) == "file" ? Owner::Role::Work : Owner::Role::Typed};
}

/// Moodle splits the name at its underscores.
QString moodleFeedbackPath(const Owner& owner) {
    return QString(owner.student).replace('_', ' ') +
           (owner.userId.isEmpty() ? QString() : '_' + owner.userId) +
           "_assignsubmission_file_/feedback.html";
}

} // namespace

Layout moodleLayout() {
    return {.name = "moodle",
            .title = "Moodle",
            .read = [](const Listing&) -> OwnerOf { return moodleOwnerOf; },
            .feedbackPath = moodleFeedbackPath};
}

} // namespace warren
