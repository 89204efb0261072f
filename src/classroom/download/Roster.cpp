#include "classroom/download/Roster.h"

#include "core/Text.h"
#include "games/Catalog.h"

namespace warren {
namespace {

bool isLitter(const ListedEntry& found) {
    return found.kind == ListedEntry::Kind::Litter;
}

/// Strips the one folder that holds all the entries. Returns false if there is no such folder.
bool unwrap(std::vector<ListedEntry>& found) {
    std::erase_if(found, [](const ListedEntry& file) { return Unpacker::isLitter(file.path[0]); });
    const auto isInside = [&](const ListedEntry& file) {
        return file.path[0] == found[0].path[0] && file.path.value(1) != ".." &&
               (file.path.size() > 1 ||
                (file.kind == ListedEntry::Kind::Folder && file.problem.isEmpty()));
    };
    if (!std::all_of(found.begin(), found.end(), isInside) ||
        std::none_of(found.begin(), found.end(), [](const ListedEntry& file) {
            return file.path.size() > 1 && !isLitter(file);
        }))
        return false;
    std::erase_if(found, [](const ListedEntry& file) { return file.path.size() == 1; });
    for (ListedEntry& file : found)
        file.path.removeFirst();
    return true;
}

/// Returns whether the top of a listing looks like the inside of one student's project.
bool isOneProject(const Listing& listing) {
    QStringList usual{"player", "src"};
    const QStringList names = listing.topNames();
    // Fox is also a surname, so that name counts only for a source file that stands alone.
    const bool isLoneSource =
        std::ranges::count_if(
            names, [](const QString& name) { return languageOfFile(name).has_value(); }) == 1 &&
        std::ranges::none_of(listing.found, [](const ListedEntry& file) {
            return file.path.size() > 1 && languageOfFile(file.path.last());
        });
    for (const GameType* game : catalog::games())
        for (const Kit::ClassNames& cast : game->info().kit.classNames)
            if (isLoneSource || !game->info().kit.isSecondSide)
                usual.append(cast.player);
    return std::any_of(names.begin(), names.end(), [&](const QString& name) {
        return usual.contains(withoutSuffix(name), Qt::CaseInsensitive);
    });
}

/// Returns whether the layout names a student for at least half of the things at the top.
bool accountsForMost(const Layout& layout, const Listing& listing) {
    const OwnerOf ownerOf = layout.read(listing);
    QSet<QString> named;
    QSet<QString> unknown;
    for (const ListedEntry& found : listing.found) {
        const auto owner = isLitter(found) ? Owner::systems() : ownerOf(found);
        if (!owner || !owner->student.isEmpty())
            (owner ? named : unknown).insert(found.path[0]);
    }
    return !named.isEmpty() && named.size() >= (unknown - named).size();
}

/// Returns the layout, and strips from `found` the folders that wrap it.
const Layout& recognise(std::vector<ListedEntry>& found, const Unpacker& unpacker,
                        const Layout* given) {
    const Layout& plain = layouts().last();
    std::vector<ListedEntry> inner = found;
    const Listing listing{inner, unpacker};
    for (bool isDeeper = given != &plain; isDeeper; isDeeper = unwrap(inner)) {
        for (const Layout& layout : layouts()) {
            const bool mayBe = given != nullptr
                                   ? &layout == given
                                   : &layout != &plain && (layout.isPlausible == nullptr ||
                                                           layout.isPlausible(listing));
            if (mayBe && accountsForMost(layout, listing)) {
                found = std::move(inner);
                return layout;
            }
        }
    }
    for (inner = found; unwrap(inner) && !isOneProject(listing);)
        found = inner;
    return given != nullptr ? *given : plain;
}

/// An entry of a download, and what the layout says about it.
struct OwnedEntry {
    const ListedEntry* entry;
    Owner owner;
};

/// Gathers one student's entries into attempts.
ListedWork listedWorkOf(std::vector<OwnedEntry> entries) {
    // Each attempt copies the list of files, so their number must be bounded.
    constexpr std::size_t mostAttempts = 200;
    std::ranges::stable_sort(entries, {}, [](const OwnedEntry& each) {
        return std::tie(each.owner.upload, each.owner.attempt);
    });
    ListedWork work;
    QString attempt = entries[0].owner.attempt;
    for (const auto& [entry, owner] : entries) {
        if (std::exchange(attempt, owner.attempt) != owner.attempt &&
            work.earlier.size() < mostAttempts)
            work.earlier.push_back(static_cast<const ListedAttempt&>(work));
        work.name = printable(owner.student).simplified().normalized(QString::NormalizationForm_C);
        work.userId = owner.userId;
        work.upload = owner.upload;
        work.timing = owner.timing;
        // Feedback takes the form of the upload that it answers, so a later text file must not win.
        if (work.returnPath.isEmpty() ||
            (!owner.returnPath.isEmpty() &&
             (!Unpacker::isDocument(owner.returnPath) || languageOfFile(owner.returnPath))))
            work.returnPath = owner.returnPath;
        work.hasTyped = work.hasTyped || owner.role == Owner::Role::Typed;
        if (owner.role != Owner::Role::Systems)
            work.add(*entry, owner.path, owner.upload);
    }
    return work;
}

void giveUniqueNames(std::vector<ListedWork>& submissions) {
    QHash<QString, int> namesakes;
    for (const ListedWork& submission : submissions)
        ++namesakes[submission.name];
    int number = 0;
    for (ListedWork& submission : submissions) {
        ++number;
        if (namesakes[submission.name] == 1)
            continue;
        submission.name +=
            " (" + (submission.userId.isEmpty() ? QString::number(number) : submission.userId) +
            ')';
        while (++namesakes[submission.name] > 1)
            submission.name += " (" + QString::number(number) + ')';
    }
}

} // namespace

QString sortKeyOf(const QString& name) {
    return name.normalized(QString::NormalizationForm_D).toCaseFolded();
}

Roster Roster::of(std::vector<ListedEntry> found, const Unpacker& unpacker, const Layout* given) {
    std::erase_if(found, [](const ListedEntry& file) { return file.path.isEmpty(); });
    Roster roster{&recognise(found, unpacker, given), {}, {}};
    const Listing listing{found, unpacker};
    const OwnerOf ownerOf = roster.layout->read(listing);
    // A file that the layout does not know gets a row under its own name, so nothing is lost.
    const OwnerOf otherwise = layouts().last().read(listing);
    std::map<QStringList, std::vector<OwnedEntry>> byOwner;
    for (const ListedEntry& file : found) {
        if (Unpacker::isLitter(file.path[0])) {
            roster.hidden.append(excerpt(file.path[0]));
            continue;
        }
        const auto known = ownerOf(file);
        const Owner owner = known ? *known : otherwise(file).value_or(Owner());
        const bool isSystems = owner.role >= Owner::Role::Systems;
        if (isSystems && file.kind == ListedEntry::Kind::File)
            roster.systemFiles.append(file.path.join('/'));
        if (owner.role == Owner::Role::Gradebook && file.offset >= 0)
            roster.gradebook = unpacker.bytesOf(file);
        if (!isSystems || !owner.student.isEmpty())
            byOwner[{owner.userId, owner.student, owner.distinction, known ? "" : "?"}].push_back(
                {&file, owner});
    }
    roster.hidden.removeDuplicates();
    // Sakai also has a folder for each student who handed in nothing.
    for (auto& [key, entries] : byOwner)
        if (std::ranges::any_of(entries, [](const OwnedEntry& each) {
                return each.owner.role < Owner::Role::Systems;
            }))
            roster.submissions.push_back(listedWorkOf(std::move(entries)));
    giveUniqueNames(roster.submissions);
    std::stable_sort(roster.submissions.begin(), roster.submissions.end(),
                     [](const ListedWork& a, const ListedWork& b) {
                         return sortKeyOf(a.name) < sortKeyOf(b.name);
                     });
    return roster;
}

QString Roster::describe() const {
    qint64 files = 0;
    for (const ListedWork& submission : submissions)
        files += submission.fileCount;
    QStringList sentences{
        Text::tr("Layout: %1. Students: %2. Their files: %3.")
            .arg(layout->title, grouped(std::ssize(submissions)), grouped(files))};
    if (!systemFiles.isEmpty())
        sentences << Text::tr("The system's own files: %1.").arg(grouped(systemFiles.size()));
    if (!hidden.isEmpty())
        sentences << Text::tr("Hidden, and so left out: %1.").arg(abbreviatedList(hidden));
    return sentences.join(' ');
}

} // namespace warren
