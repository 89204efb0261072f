#include "classroom/layouts/Layout.h"
#include "core/FileNames.h"
#include "core/Text.h"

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
                 {},
                 match.captured(3) == "file" ? Owner::Role::Work : Owner::Role::Typed};
}

/// Moodle splits the name at its underscores.
QList<ZipEntry> moodleFeedback(const Feedback& feedback) {
    return {{fileNameFor(feedback.student).replace('_', ' ') +
                 (feedback.userId.isEmpty() ? QString() : '_' + feedback.userId) +
                 "_assignsubmission_file_/feedback.html",
             feedback.page.toUtf8()}};
}

} // namespace

Layout moodleLayout() {
    return {.name = "moodle",
            .title = "Moodle",
            .read = [](const Listing&) -> OwnerOf { return moodleOwnerOf; },
            .tellsTime = true,
            .feedbackFiles = moodleFeedback,
            .feedbackHelp = Text::tr("In Moodle, open the assignment's submissions and choose "
                                     "Upload multiple feedback files in a zip.")};
}

} // namespace warren
