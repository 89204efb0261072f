#pragma once

#include "classroom/time/Timing.h"
#include "programs/find/Unpacker.h"
#include "programs/find/Zip.h"
#include "programs/languages/Language.h"

#include <optional>

namespace warren {

/// Says which student a file in a download belongs to, and what the file is.
struct Owner {
    enum class Role {
        Work,
        Typed,     ///< Text or a link that the student entered instead of a file.
        Systems,   ///< A receipt, an index or another file that the learning system added.
        Gradebook, ///< The learning system's own sheet of marks.
    };

    QString student;
    QString userId = {};
    QStringList path = {}; ///< The file's path within the student's work.
    qint64 upload = 0;     ///< Higher for a later upload.
    Timing timing = {};
    Role role = Role::Work;
    QString distinction = {}; ///< Tells apart two people with the same name and user ID.
    QString attempt = {};     ///< Tells apart a student's attempts, if the download has several.
    /// The path at which the system takes feedback on this upload back, if it has such a path.
    QString returnPath = {};

    /// Returns the Owner of a file of the learning system's that concerns no particular student.
    static Owner systems() { return {.student = {}, .role = Role::Systems}; }
};

/// The entries of a download, with any folder that wraps them all stripped off.
struct Listing {
    const std::vector<ListedEntry>& found;
    const Unpacker& unpacker;

    /// Returns each top-level name once, leaving out clutter such as .DS_Store.
    QStringList topNames() const;
};

/// Returns the owner of an entry of a Listing, or nullopt if its name does not fit the layout.
using OwnerOf = std::function<std::optional<Owner>(const ListedEntry&)>;

/// One student's feedback, in each of the forms that a learning system may need.
struct Feedback {
    QString student;
    QString userId;
    QString returnPath;     ///< The Owner::returnPath of the student's latest upload.
    QString page;           ///< The feedback as a whole HTML page.
    QString text;           ///< The feedback as plain text.
    QList<SourceFile> code; ///< The student's source files, with the main file first.
};

/// How one learning system names and arranges the files in a class's download.
struct Layout {
    QString name; ///< The name in commands and JSON.
    QString title;
    OwnerOf (*read)(const Listing&);
    /// An optional further test that a download must pass to be recognised as this layout.
    bool (*isPlausible)(const Listing&) = nullptr;
    /// An optional test for the names of the files whose text read() needs, such as receipts.
    bool (*needsText)(const QString& name) = nullptr;
    /// Whether the system knows when work came in. If not, work is on time unless the teacher says.
    bool tellsTime = false;
    /// Whether a group's work has the ID of whichever member uploaded it.
    bool namesUploader = false;
    /// Returns the files that give a student their feedback in the zip that the system takes, or
    /// none if it has no place for them. This pointer is null if the system takes no such zip.
    QList<ZipEntry> (*feedbackFiles)(const Feedback& feedback) = nullptr;
    /// Where the teacher uploads that zip.
    QString feedbackHelp = {};
    /// Whether everything in that zip must be within one folder, of any name.
    bool wrapsFeedback = false;
};

Layout canvasLayout();
Layout moodleLayout();
Layout blackboardLayout();
Layout brightspaceLayout();
Layout sakaiLayout();
Layout gradescopeLayout();
Layout githubLayout();
Layout googleLayout();
/// This last resort takes each top-level folder, archive or file as one student's, by its name.
Layout foldersLayout();

/// Returns all the layouts, in the order in which they are tried.
const QList<Layout>& layouts();
/// Throws InputError if no layout has this name.
const Layout& layoutNamed(const QString& name);

/// Returns whether the first part of the entry's path is a file or an archive, not a folder.
bool startsWithFile(const ListedEntry& found);
QString withoutSuffix(const QString& name);
/// Returns the entry's path within a student's work. `rest` is what remains of the path's first
/// part once the student's name and ID are taken off.
QStringList pathAfter(const QString& rest, const ListedEntry& found);

/// Returns `text` as line comments in this language, for feedback that is written into code.
QString asComment(QString text, Language language);

} // namespace warren
