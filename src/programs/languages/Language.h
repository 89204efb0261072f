#pragma once

#include "programs/languages/FallbackLines.h"
#include "programs/languages/ProgramError.h"
#include "programs/languages/Source.h"
#include "programs/languages/Toolchain.h"

#include <QMap>

#include <memory>
#include <optional>

struct TSLanguage;

namespace warren {

struct Errors;

enum class Language { Java, Python, Cpp };

/// Whether a build reports its decisions to the debugger. Grading does not need them.
enum class Tracing { Off, On };

/// The files and commands that build and run a program.
struct Recipe {
    Language language{};
    Toolchain toolchain;
    QMap<QString, QString> files = {}; ///< The text to write at each path in the build folder.
    /// The student's files by their names in the build.
    QMap<QString, SourceFile> originals = {};
    QString mainFile = {};  ///< The key in `originals` of the player's own file.
    QStringList build = {}; ///< A program and its arguments, run in the build folder.
    QStringList run = {};
    /// Advice on compiler messages, which takes priority over the language's own tips.
    QList<Kit::Hint> hints = {};
    FallbackLines fallbackLines = {};
    /// An optional part that all players share, built once. Its `classes/` folder is copied into
    /// the build folder before `build` runs.
    std::shared_ptr<const Recipe> library = {};
    /// An optional program that stays running and does what `build` does; see WarmCompiler. Only
    /// the builds that a student waits for while editing have one.
    std::shared_ptr<const Recipe> warmCompiler = {};
    QStringList warmArguments = {}; ///< The request that `warmCompiler` is sent.

    /// Puts a student's file at `place` within `src/`.
    void addStudentFile(const QString& place, const SourceFile& file);
};

/// A kit laid out for an IDE project folder.
struct IdeKit {
    QString place;                ///< The kit's path in the project folder.
    QMap<QString, QString> files; ///< Each file's text, by its path within `place`.
    /// Set if the kit must be compiled. `place` is then an archive of its sources and classes.
    std::optional<Recipe> recipe = {};
    QString playerPlace = {}; ///< The player's path; empty if any name will do.
};

/// Finds, builds and diagnoses programs in one language, independently of any game.
class LanguageSupport {
public:
    struct Facts {
        Language language;
        QString name; ///< The name used in commands, settings and the kits' folders.
        QString title;
        QStringList suffixes; ///< The source file suffixes, with the default first.
        QStringList tools;    ///< The compilers or interpreters to look for, in order.
        QString package;      ///< The Debian package that provides a tool.
        QString download;     ///< What to install on Windows or macOS, and from where.
        QString kitPath;      ///< A resource that exists if the kit named %1 has this language.
        QString keywords;
        bool hasHashComments = false;
        bool tracesLines = false; ///< The kit can report which lines run.
        bool hasHandouts = false; ///< Students may have copies of an assignment's own classes.
    };

    /// A file that a player needs, and its SourceFile::place.
    struct Use {
        const ParsedFile* parsed;
        QString place;
    };
    using ParsedFiles = std::vector<const ParsedFile*>;

    explicit LanguageSupport(Facts facts) : facts_(std::move(facts)) {}
    virtual ~LanguageSupport() = default;
    Q_DISABLE_COPY_MOVE(LanguageSupport)

    const Facts& facts() const { return facts_; }
    bool has(const Kit& kit) const;

    /// Returns tree-sitter's grammar of the language.
    virtual const TSLanguage* grammar() const = 0;
    /// Fills in an outline's classes and package from its code.
    virtual void readClasses(Outline& outline) const = 0;
    /// Returns the main file of the player whose class is declared in `declaring`.
    virtual Use mainFor(const ParsedFile& declaring, const ParsedFiles& all) const = 0;
    /// Returns the files in `all` that `user` refers to, preferring earlier files. `taken` holds
    /// the player's main file and then the helpers found so far, which the result may repeat.
    virtual std::vector<Use> helpersOf(const Use& user, const std::vector<Use>& taken,
                                       const ParsedFiles& all) const = 0;
    /// Returns how many folders above the player's own to search for its helpers.
    virtual int foldersAbove(const ParsedFile& /*player*/) const { return 0; }

    /// Returns a new file that declares an empty class, to lie beside `main`.
    virtual SourceFile newClass(const QString& name, const SourceFile& main) const = 0;
    /// Returns `text` with its references to a file and its class changed to a new name. Both names
    /// are file names.
    virtual QString withRenamed(const QString& text, const QString& from,
                                const QString& to) const = 0;

    /// Returns the real toolchain behind `command`, which may be a version manager's script that
    /// cannot run confined. Throws ProgramError.
    virtual Toolchain resolveToolchain(const QString& command) const = 0;
    virtual Recipe recipeFor(const Source& source, const Toolchain& toolchain,
                             Tracing tracing) const = 0;
    /// Returns an untraced recipe for `changed`, which differs a little from `original`. A language
    /// may make this quicker to build than the result of recipeFor().
    virtual Recipe recipeForChange(const Source& /*original*/, const Source& changed,
                                   const Toolchain& toolchain) const {
        return recipeFor(changed, toolchain, Tracing::Off);
    }
    virtual const Errors& errors() const = 0;
    /// Throws ProgramError if the kit must be compiled and there is no toolchain.
    virtual IdeKit ideKitFor(const Source& source) const = 0;

protected:
    /// Replaces a word outside comments and strings, except directly after `notAfter`.
    QString withWordReplaced(QString text, const QString& from, const QString& to,
                             QChar notAfter = {}) const;
    /// Returns the first file in `all` that is at `path`, or null.
    static const ParsedFile* fileAt(const QString& path, const ParsedFiles& all);

private:
    Facts facts_;
};

const LanguageSupport& javaSupport();
const LanguageSupport& pythonSupport();
const LanguageSupport& cppSupport();

const QList<const LanguageSupport*>& languages();
const LanguageSupport& supportFor(Language language);
std::optional<Language> languageOfFile(const QString& path);
/// Returns `name` without the ".txt" that Notepad and some upload forms add.
QString withoutTxt(const QString& name);

/// Returns the text of each resource under `kits/folder`, by its relative path.
QMap<QString, QString> kitFiles(const QString& folder);
/// Returns the program that a student starts from. Throws InputError if the language has none.
SourceFile starterFor(const GameType& game, Language language);
/// Returns source code that plays exactly like the game's default opponent, if there is any.
std::optional<SourceFile> opponentFor(const GameType& game, Language language);

} // namespace warren
