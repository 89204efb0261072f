#include "classroom/layouts/Layout.h"

namespace warren {
namespace {

/// A repository is named after the assignment and then the user.
OwnerOf readGithub(const Listing& listing) {
    const QStringList names = listing.topNames();
    QStringList shared = names.value(0).split('-');
    for (const QString& name : names) {
        const QStringList words = name.split('-');
        shared.erase(
            std::mismatch(shared.begin(), shared.end(), words.begin(), words.end() - 1).first,
            shared.end());
    }
    return [words = shared.size()](const ListedEntry& found) -> std::optional<Owner> {
        if (found.path.size() == 1 && found.kind == ListedEntry::Kind::File)
            return std::nullopt;
        return Owner{found.path[0], found.path[0].section('-', words), found.path.mid(1)};
    };
}

bool areRepositories(const Listing& listing) {
    QSet<QString> repositories;
    for (const ListedEntry& found : listing.found)
        if (found.path.value(1) == ".git" || found.path.value(1) == ".github")
            repositories.insert(found.path[0]);
    return repositories.size() > 1 && 2 * repositories.size() >= listing.topNames().size();
}

} // namespace

Layout githubLayout() {
    return {"github", "GitHub Classroom", readGithub, areRepositories};
}

} // namespace warren
