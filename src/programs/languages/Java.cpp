#include "games/Catalog.h"
#include "programs/languages/Advice.h"
#include "programs/languages/JavaRecipe.h"

#include <QFileInfo>
#include <QRegularExpression>

extern "C" const TSLanguage* tree_sitter_java();

namespace warren {
namespace {

/// Returns whether `name`, written in `user`, refers to the class of that name in `other`.
bool canSee(const ParsedFile& user, const ParsedFile& other, const QString& name) {
    static const QRegularExpression importsAll(R"(\bimport\s+[\w.]+\*)");
    const QString& package = other.outline.package;
    const QString folder = user.file.folder();
    if (other.file.folder() == folder)
        return true;
    if (!package.isEmpty())
        return package == user.outline.package || user.outline.code.contains(package + '.');
    // An unrelated List.java further down must not take the place of the library's.
    return user.outline.package.isEmpty() &&
           (folder.isEmpty() || other.file.path.startsWith(folder + '/')) &&
           !user.outline.code.contains(importsAll) && !user.outline.code.contains('.' + name);
}

/// Renames the base class in a kit file to the name that `source` extends, and adds a constant for
/// every course's name for each of the two animals.
QString withCourseNames(QString text, const Source& source) {
    const QList<Kit::ClassNames>& classNames = source.game->info().kit.classNames;
    text.replace(QRegularExpression("\\b" + classNames[0].base + "\\b"), source.courseNames.base);
    for (const Kit::ClassNames& courseNames : classNames.mid(1))
        for (const auto role : {&Kit::ClassNames::player, &Kit::ClassNames::opponent})
            text.replace(
                QRegularExpression("\\bint " + (classNames[0].*role).toUpper() + " = (\\d+)"),
                "int " + (classNames[0].*role).toUpper() + " = \\1, " +
                    (courseNames.*role).toUpper() + " = \\1");
    return text;
}

/// Returns the words in `source`, except for the names of the classes that it declares.
QSet<QString> undeclaredWords(const Source& source) {
    QSet<QString> words;
    QSet<QString> declared;
    for (const SourceFile& file : source.files) {
        const Outline outline(file.text, Language::Java);
        words += outline.words;
        for (const Outline::Class& type : outline.classes)
            declared += type.name;
    }
    return words - declared;
}

/// Returns the assignment classes that the student mentions but neither they nor the kit define.
QSet<QString> missingClasses(const Source& source, const QMap<QString, QString>& kitSources) {
    QSet<QString> names;
    for (const GameType* game : catalog::games()) {
        const Kit& kit = game->info().kit;
        for (const QString& name : kit.provided + kit.withheld)
            names += name;
        for (const Kit::ClassNames& courseNames : kit.classNames)
            names += courseNames.opponent;
    }
    names.removeIf([&](const QString& name) { return kitSources.contains(name + ".java"); });
    return names & undeclaredWords(source);
}

class Java final : public LanguageSupport {
public:
    Java()
        : LanguageSupport(
              {Language::Java,
               "java",
               "Java",
               {"java"},
               {"javac"},
               "default-jdk-headless",
               "a JDK (adoptium.net)",
               ":/kits/java/%1",
               "abstract boolean break byte case catch char class continue default do double else "
               "enum extends false final finally float for if implements import instanceof int "
               "interface long new null package private protected public record return short "
               "static super switch this throw throws true try var void while",
               false,
               true,
               true}) {}

    const TSLanguage* grammar() const override { return tree_sitter_java(); }

    void readClasses(Outline& outline) const override {
        static const QRegularExpression packageLine(R"(^\s*package\s+([\w$]+(?:\.[\w$]+)*)\s*;)",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        outline.package = packageLine.match(outline.code).captured(1);
        outline.classes = Outline::classesInBraces(
            outline.code,
            R"(\b((?:(?:public|abstract|final|strictfp)\s+){0,4})(?:class|interface|enum|record)\s+([\w$]+))"
            R"((?:\s*<(?:[^<>{]|<[^<>{]{0,99}>){0,99}>)?(?:\s*\bextends\s+([\w.$]+))?)",
            1);
    }

    Use mainFor(const ParsedFile& declaring, const ParsedFiles& /*all*/) const override {
        return {&declaring, javaPlaceOf(declaring)};
    }

    std::vector<Use> helpersOf(const Use& user, const std::vector<Use>& taken,
                               const ParsedFiles& all) const override {
        QSet<QString> defined;
        const auto define = [&](const ParsedFile& parsed) {
            for (const Outline::Class& type : parsed.outline.classes)
                defined += type.name;
        };
        for (const Use& use : taken)
            define(*use.parsed);
        const QString& own = user.parsed->file.path;
        const auto nearness = [&](const ParsedFile* parsed) {
            const QString folder = parsed->file.folder() + '/';
            return std::pair(parsed->file.folder() == user.parsed->file.folder(),
                             std::ranges::mismatch(folder, own).in1 - folder.begin());
        };
        ParsedFiles named;
        std::ranges::copy_if(all, std::back_inserter(named), [&](const ParsedFile* parsed) {
            return std::ranges::any_of(parsed->outline.classes, [&](const Outline::Class& type) {
                return user.parsed->outline.words.contains(type.name) &&
                       canSee(*user.parsed, *parsed, type.name);
            });
        });
        std::ranges::stable_sort(named, std::greater(), nearness);
        std::vector<Use> helpers;
        for (const ParsedFile* parsed : named) {
            // No other file can use the classes in a compact source file.
            if (isCompactSource(*parsed) ||
                std::ranges::any_of(parsed->outline.classes, [&](const Outline::Class& type) {
                    return defined.contains(type.name);
                }))
                continue;
            helpers.push_back({parsed, javaPlaceOf(*parsed)});
            define(*parsed);
        }
        return helpers;
    }

    int foldersAbove(const ParsedFile& player) const override {
        const QStringList parts = player.outline.package.split('.', Qt::SkipEmptyParts);
        return player.file.folder().endsWith('/' + parts.join('/')) ? static_cast<int>(parts.size())
                                                                    : 0;
    }

    SourceFile newClass(const QString& name, const SourceFile& main) const override {
        const QString package = Outline(main.text, Language::Java).package;
        return {name + ".java", name + ".java",
                (package.isEmpty() ? QString() : "package " + package + ";\n\n") + "public class " +
                    name + " {\n}\n"};
    }

    QString withRenamed(const QString& text, const QString& from,
                        const QString& to) const override {
        return withWordReplaced(text, QFileInfo(from).completeBaseName(),
                                QFileInfo(to).completeBaseName());
    }

    Toolchain resolveToolchain(const QString& command) const override {
        static const QRegularExpression homeLine(R"(java\.home = ([^\n]+?)(/jre)?\n)");
        static const QRegularExpression versionLine(R"(\bjavac \S+)");
        // A JDK's release file has the version, which saves starting a JVM.
        const QString beside =
            QFileInfo(QFileInfo(command).canonicalFilePath()).path() + "/../release";
        if (QFileInfo::exists(beside)) {
            static const QRegularExpression release(R"re(JAVA_VERSION="([^"]*)")re");
            return Toolchain::at(
                command,
                "javac " + release.match(decodeText(readFile(beside, megabyte))).captured(1));
        }
        const QString output =
            Toolchain::outputOf(command, {"-J-XshowSettings:properties", "-version"});
        const QString real = homeLine.match(output).captured(1) + "/bin/javac";
        return Toolchain::at(output.contains(homeLine) && QFileInfo::exists(real) ? real : command,
                             versionLine.match(output).captured());
    }

    Recipe recipeFor(const Source& source, const Toolchain& toolchain,
                     Tracing tracing) const override {
        const QString package = Outline(source.files[0].text, Language::Java).package;
        const QString prefix = package.isEmpty() ? QString() : package + '.';
        QMap<QString, QString> files = kitFor(source);
        if (!undeclaredWords(source).contains("Debug"))
            files.remove("Debug.java");
        QStringList main{prefix + "WarrenMain", prefix + source.className};
        if (tracing == Tracing::On)
            main.prepend("warren.kit.TracingLoader");
        Recipe recipe = javaRecipe(toolchain, files, source.files, main);
        if (tracing == Tracing::On)
            addJavaTracer(recipe);
        recipe.run += recipe.originals.keys();
        return recipe;
    }

    /// The original's build supplies the kit's classes, so only the student's files are compiled.
    Recipe recipeForChange(const Source& original, const Source& changed,
                           const Toolchain& toolchain) const override {
        const auto library = std::make_shared<Recipe>(recipeFor(original, toolchain, Tracing::Off));
        Recipe recipe = javaRecipe(toolchain, {}, changed.files, {});
        recipe.run = library->run;
        recipe.library = library;
        useWarmJavac(recipe);
        return recipe;
    }

    /// BlueJ finds a jar in +libs by itself. Each IDE may have a JDK older than Warren's.
    IdeKit ideKitFor(const Source& source) const override {
        IdeKit kit{"+libs/warren.jar", {}, {}, source.files[0].place};
        const QString folder = kit.playerPlace.left(kit.playerPlace.lastIndexOf('/') + 1);
        for (const auto& [name, text] : kitFor(source).toStdMap())
            kit.files[name.contains('/') ? name : folder + name] = text;
        kit.recipe = javaRecipe(Toolchain::find(Language::Java), kit.files, {}, {});
        kit.recipe->build += QStringList{"-source", "8", "-target", "8"};
        return kit;
    }

    const Errors& errors() const override { return javaErrors(); }

private:
    static QMap<QString, QString> kitFor(const Source& source) {
        const Kit& kit = source.game->info().kit;
        // The handouts' members have package access, so the kit joins the student's package.
        const QString package = Outline(source.files[0].text, Language::Java).package;
        const QString packageLine = package.isEmpty() ? QString() : "package " + package + "; ";
        QMap<QString, QString> files = javaKitPackage("watcher");
        for (const QString& part : QStringList{"common", kit.javaDriver, kit.name})
            for (const auto& [name, text] : kitFiles("java/" + part).toStdMap())
                files[withCourseNames(name, source)] = packageLine + withCourseNames(text, source);
        for (const QString& name : missingClasses(source, files))
            files[name + ".java"] =
                packageLine +
                resourceText("kits/java/stand-in/StandIn.java").replace("StandIn", name);
        return files;
    }
};

} // namespace

const LanguageSupport& javaSupport() {
    static const Java java;
    return java;
}

} // namespace warren
