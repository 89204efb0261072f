#include "classroom/layouts/Layout.h"

#include <QRegularExpression>

namespace warren {
namespace {

std::optional<Owner> moodleOwnerOf(const Found& found) {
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

} // namespace

Layout moodleLayout() {
    return {"moodle", "Moodle", [](const Listing&) -> OwnerOf { return moodleOwnerOf; }};
}

} // namespace warren
