#include "classroom/layouts/Layout.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// Google Classroom gives no student's name, so the file's name stands for its student.
std::optional<Owner> googleOwnerOf(const ListedEntry& found) {
    if (!startsWithFile(found))
        return std::nullopt;
    return Owner{
        .student = withoutSuffix(found.path[0]), .path = found.path, .distinction = found.path[0]};
}

bool isFlatWithCopies(const Listing& listing) {
    static const QRegularExpression copy(R"(\(\d+\)\.\w+$)");
    const QStringList names = listing.topNames();
    return std::all_of(listing.found.begin(), listing.found.end(),
                       [](const ListedEntry& found) {
                           return startsWithFile(found) || found.kind == ListedEntry::Kind::Litter;
                       }) &&
           std::any_of(names.begin(), names.end(),
                       [&](const QString& name) { return name.contains(copy); });
}

} // namespace

Layout googleLayout() {
    return {"google", "Google Classroom", [](const Listing&) -> OwnerOf { return googleOwnerOf; },
            isFlatWithCopies};
}

} // namespace warren
