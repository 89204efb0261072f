#include "classroom/layouts/Layout.h"

#include <QRegularExpression>

namespace warren {
namespace {

constexpr QLatin1String attachments("Submission attachment(s)");

/// The students' folders may lie within one for the assignment.
OwnerOf readSakai(const Listing& listing) {
    const auto work =
        std::find_if(listing.found.begin(), listing.found.end(),
                     [](const ListedEntry& found) { return found.path.contains(attachments); });
    const qsizetype depth =
        work != listing.found.end() && work->path.indexOf(attachments) == 2 ? 1 : 0;
    return [depth](const ListedEntry& found) -> std::optional<Owner> {
        static const QRegularExpression form(R"(^(.+?) ?\(([^()]+)\)$)");
        const auto match = form.match(found.path.value(depth));
        if (!match.hasMatch())
            return found.path.last().startsWith("grades.") ||
                           (found.path.size() <= depth && found.kind == ListedEntry::Kind::Folder)
                       ? std::optional(Owner::systems())
                       : std::nullopt;
        // A student's other files hold the time, the comments and the teacher's attachments.
        const Owner::Role role =
            found.path.value(depth + 1) == attachments ? Owner::Role::Work
            : found.path.last().endsWith("_submissionText.html") && found.size > 0
                ? Owner::Role::Typed
                : Owner::Role::Systems;
        return Owner{
            match.captured(1), match.captured(2), found.path.mid(depth + 2), 0, false, role};
    };
}

bool hasAttachments(const Listing& listing) {
    return std::any_of(listing.found.begin(), listing.found.end(), [](const ListedEntry& found) {
        return found.path.mid(1, 2).contains(attachments);
    });
}

} // namespace

Layout sakaiLayout() {
    return {"sakai", "Sakai", readSakai, hasAttachments};
}

} // namespace warren
