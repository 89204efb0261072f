#pragma once

#include "programs/languages/FallbackLines.h"
#include "programs/languages/ProgramError.h"
#include "programs/languages/Source.h"
#include "programs/languages/Toolchain.h"

#include <QMap>

#include <memory>
#include <optional>

namespace warren {

struct Errors;

enum class Language { Java, Python, Cpp };

/// Whether a build is to report its decisions, which a grade has no use for.
enum class Tracing { Off, On };

/// How to turn students' files into a program.
struct Recipe {
    Language language{};
    Toolchain toolchain;
    QMap<QString, QString> files = {}; ///< What to write into the build's folder: path and text.
    /// The student's files by their names in the build.
    QMap<QString, SourceFile> originals = {};
    QString mainFile = {};  ///< The name in the build of the first of those.
    QStringList build = {}; ///< Commands, to run in that folder.
    QStringList run = {};
    /// Advice on errors that goes before the language's own, by what the compiler says.
    QList<Kit::Hint> hints = {};
    FallbackLines fallbackLines = {};
    /// A part that is the same for every player, and so is built once. What it makes in `classes/`
    /// is there before this one builds.
    std::shared_ptr<const Recipe> library = {};

    /// Puts a student's file at `place` within `src/`.
    void addStudents(const QString& place, const SourceFile& file);
};

/// A kit as an IDE needs it, in a folder with the player.
struct IdeKit {
    QString place;                ///< Within that folder.
    QMap<QString, QString> files; ///< By their paths within the place.
    /// If the kit must be compiled, how. Its place is then an archive of its files and classes.
    std::optional<Recipe> recipe = {};
    QString playersPlace = {}; ///< Empty if the player's file may have any name.
};

/// All that Warren knows of one language, and nothing of any game.
class LanguageSupport {
public:
    struct Facts {
        Language language;
        QString name; ///< As in commands, settings and the kits' folders.
        QString title;
        QStringList suffixes;   ///< Of a player's file; the first is the usual one.
        QStringList tools;      ///< The compilers or interpreters to look for, in order.
        QString package;        ///< The Debian package that has one.
        QString windowsPackage; ///< What to install on Windows, and from where.
        QString kitPath;        ///< A resource that exists if the kit named %1 has this language.
        QString keywords;
        bool hasHashComments = false;
        bool hasHandouts = false; ///< The assignments come in it, so students have copies of them.
    };

    /// A file that another uses, and its SourceFile::place.
    struct Use {
        const ParsedFile* unit;
        QString place;
    };
    using ParsedFiles = std::vector<const ParsedFile*>;

    explicit LanguageSupport(Facts facts) : facts_(std::move(facts)) {}
    virtual ~LanguageSupport() = default;
    Q_DISABLE_COPY_MOVE(LanguageSupport)

    const Facts& facts() const { return facts_; }
    bool has(const Kit& kit) const;

    /// Fills in an outline's classes and package from its code.
    virtual void readClasses(Outline& outline) const = 0;
    /// Where to start building the player that is declared in `declaring`.
    virtual Use mainFor(const ParsedFile& declaring, const ParsedFiles& all) const = 0;
    /// What `user` refers to among `all`, where the earlier wins. `taken` starts with the player's
    /// own file and has the helpers found so far, which the result may repeat.
    virtual std::vector<Use> helpersOf(const Use& user, const std::vector<Use>& taken,
                                       const ParsedFiles& all) const = 0;
    /// How many folders above its own a player's helpers may start.
    virtual int foldersAbove(const ParsedFile& /*player*/) const { return 0; }

    /// The toolchain that a command really runs: the command may be a version manager's script,
    /// which cannot run confined. Throws ProgramError.
    virtual Toolchain behind(const QString& command) const = 0;
    virtual Recipe recipeFor(const Source& source, const Toolchain& toolchain,
                             Tracing tracing) const = 0;
    virtual const Errors& errors() const = 0;
    /// Throws ProgramError if that takes a toolchain, and there is none.
    virtual IdeKit ideKitFor(const Source& source) const = 0;

protected:
    /// The files built in under `folder` of the kits, by their path within it.
    static QMap<QString, QString> kitFiles(const QString& folder);
    /// The first unit with this name in this folder, or null.
    static const ParsedFile* unitAt(const QString& path, const ParsedFiles& all);

private:
    Facts facts_;
};

const LanguageSupport& javaSupport();
const LanguageSupport& pythonSupport();
const LanguageSupport& cppSupport();

/// The one list of the languages.
const QList<const LanguageSupport*>& languages();
const LanguageSupport& supportFor(Language language);
/// The language that a file's name suggests.
std::optional<Language> languageOfFile(const QString& path);
/// A file's name without the ".txt" that Notepad and some upload forms add.
QString withoutTxt(const QString& name);

/// A commented first program for this game, under the usual name of its file.
/// Throws InputError if the game has no kit in that language.
SourceFile starterFor(const GameType& game, Language language);
/// The game's given opponent, as a program that plays exactly as it does, for students to read.
/// Nothing if the game has none.
std::optional<SourceFile> opponentFor(const GameType& game, Language language);

} // namespace warren
