#pragma once

#include "programs/find/Unpacker.h"

#include <optional>

namespace warren {

/// Whose a file is.
struct Owner {
    enum class Role {
        Work,
        Typed,   ///< Text or a link that was entered in place of a file.
        Systems, ///< A receipt, an index or the like, which is nobody's work.
    };

    QString student;
    QString userId = {};
    QStringList path = {}; ///< Within their work.
    qint64 upload = 0;     ///< Higher for a later one.
    bool isLate = false;
    Role role = Role::Work;
    /// Tells apart two people with the same name and user ID.
    QString distinction = {};

    static Owner systems() { return {.student = {}, .role = Role::Systems}; }
};

/// The things in a download, with any folder that wraps them all taken off.
struct Listing {
    const std::vector<ListedEntry>& found;
    const Unpacker& unpacker;

    /// The names at the top, each once, without litter.
    QStringList topNames() const;
};

/// Says whose one thing of a Listing is; nothing if its name is not in the layout.
using OwnerOf = std::function<std::optional<Owner>(const ListedEntry&)>;

/// How one learning system arranges a class's work. It does not read the work itself.
struct Layout {
    QString name; ///< As in commands and JSON.
    QString title;
    OwnerOf (*read)(const Listing&);
    /// Whatever else must hold for a download to be taken for this layout. May be null.
    bool (*isPlausible)(const Listing&) = nullptr;
    /// Whether read() needs the text of a file with this name. May be null.
    bool (*needsText)(const QString& name) = nullptr;
    /// Where the system wants someone's page in a zip of feedback; empty if it can take none for
    /// them. Their `student` is already safe in a file's name. Null if it takes no such zip.
    QString (*feedbackPath)(const Owner& owner) = nullptr;
};

Layout canvasLayout();
Layout moodleLayout();
Layout blackboardLayout();
Layout brightspaceLayout();
Layout sakaiLayout();
Layout gradescopeLayout();
Layout githubLayout();
Layout googleLayout();
/// A folder, archive or file for each student, named after them. Everything has an owner in it.
Layout foldersLayout();

/// The one list of them, the most particular first.
const QList<Layout>& layouts();
/// Throws InputError if there is none with this name.
const Layout& layoutNamed(const QString& name);

/// Whether the thing at the top of this path is a file, which an archive is too.
bool startsWithFile(const ListedEntry& found);
QString withoutSuffix(const QString& name);
/// The path of `found` within someone's work, where `rest` is what their name leaves of its first
/// part.
QStringList pathAfter(const QString& rest, const ListedEntry& found);

} // namespace warren
