#include "classroom/layouts/Layout.h"
#include "core/Text.h"

namespace warren {
namespace {

std::optional<Owner> namesakeOf(const ListedEntry& found) {
    if (startsWithFile(found))
        return Owner{.student = withoutSuffix(found.path[0]), .path = found.path};
    return Owner{.student = found.path[0], .path = found.path.mid(1)};
}

} // namespace

Layout foldersLayout() {
    return {"folders", Text::tr("a folder or file for each student"),
            [](const Listing&) -> OwnerOf { return namesakeOf; }};
}

} // namespace warren
