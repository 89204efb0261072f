#include "programs/languages/Language.h"

#include "core/Text.h"
#include "platform/System.h"
#include "programs/languages/Advice.h"

#include <QDir>
#include <QRegularExpression>

extern "C" const TSLanguage* tree_sitter_cpp();

namespace warren {
namespace {

QStringList includesOf(const SourceFile& file) {
    static const QRegularExpression include(R"re(#\s*include\s*"([\w.][\w./ -]*)")re",
                                            QRegularExpression::UseUnicodePropertiesOption);
    QStringList paths;
    for (const auto& match : include.globalMatch(file.text))
        if (!match.captured(1).startsWith("warren/"))
            paths.append(match.captured(1));
    return paths;
}

bool includes(const SourceFile& file, const QString& name) {
    const QStringList paths = includesOf(file);
    return std::ranges::any_of(paths,
                               [&](const QString& path) { return path.section('/', -1) == name; });
}

bool isHeader(const QString& name) {
    return QFileInfo(name).suffix().startsWith('h', Qt::CaseInsensitive);
}

/// Returns whether `source` defines a free function that `header` names.
bool definesFunctionOf(const Outline& source, const Outline& header) {
    static const QRegularExpression definition(R"(^\w[^(\n]{0,200}\b(\w+) ?\([^;{}]{0,500}\{)",
                                               QRegularExpression::MultilineOption);
    for (const auto& match : definition.globalMatch(source.code))
        if (header.words.contains(match.captured(1)))
            return true;
    return false;
}

int stepsUp(const QString& path) {
    return static_cast<int>(QDir::cleanPath(path).split('/').count(".."));
}

/// Line tables and fixed addresses let the kit name the line of a crash. addr2line misreads
/// DWARF 5.
QStringList gnuOptions() {
    QStringList options{"-gdwarf-4", "-g1", "-no-pie", "-D_GLIBCXX_ASSERTIONS",
                        "-Wl,--wrap=main,--wrap=_ZSt21__glibcxx_assert_failPKciS0_S0_"};
    // A longjmp that unwinds the stack would run into the exception that it is escaping.
    if (platform::isWindows)
        options +=
            QStringList{"kit/warren/crashes_windows.cpp", "-static", "-D__USE_MINGW_SETJMP_NON_SEH",
                        "-DWIN32_LEAN_AND_MEAN", "-Wl,--disable-dynamicbase,--stack=8388608"};
    return options;
}

/// Apple's compiler finds its SDK by itself only when it is run through the stub in /usr/bin.
QStringList appleOptions(const Toolchain& toolchain) {
    QStringList options = resourceText("kits/cpp-apple-options").split('\n', Qt::SkipEmptyParts);
    options.removeIf([](const QString& line) { return line.startsWith('#'); });
    for (QDir above = QFileInfo(toolchain.tool).dir(); above.cdUp();)
        for (const char* sdk :
             {"SDKs/MacOSX.sdk", "Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk"})
            if (above.exists(sdk))
                return options << "-isysroot" << above.filePath(sdk);
    return options;
}

class Cpp final : public LanguageSupport {
public:
    Cpp()
        : LanguageSupport(
              {Language::Cpp,
               "cpp",
               "C++",
               {"cpp", "cc", "cxx", "h", "hpp"},
               {"c++", "g++", "clang++"},
               "g++",
               platform::isMac ? "Apple's command line tools (run \"xcode-select --install\")"
                               : "GCC through MSYS2 (msys2.org)",
               ":/kits/cpp/warren/%1.h",
               "auto bool break case catch char class const constexpr continue default delete do "
               "double else enum explicit false final float for if include int long namespace new "
               "nullptr override private protected public return short static struct switch "
               "template this throw true try typename unsigned using virtual void while"}) {}

    const TSLanguage* grammar() const override { return tree_sitter_cpp(); }

    void readClasses(Outline& outline) const override {
        outline.classes = Outline::classesInBraces(
            outline.code,
            R"(()\b(?:class|struct)\s+(\w+)\s*(?:final\s*)?(?::(?!:)([^{};]{0,999})|(?=\{)))",
            INT_MAX);
    }

    Use mainFor(const ParsedFile& declaring, const ParsedFiles& all) const override {
        static const QRegularExpression plain(R"(^\w[\w.-]{0,99}$)");
        const ParsedFile* main = &declaring;
        // A class in a header is built from the file that defines its members, or else the header's
        // functions. A file that only uses the class is not part of the player.
        int best = 0;
        for (const ParsedFile* parsed : isHeader(declaring.file.name) ? all : ParsedFiles()) {
            if (isHeader(parsed->file.name) || !parsed->file.text.contains(declaring.file.name) ||
                !includes(parsed->file, declaring.file.name) ||
                nearest(*parsed, declaring.file.name, all) != &declaring)
                continue;
            const auto& classes = declaring.outline.classes;
            const bool defines = std::ranges::any_of(classes, [&](const Outline::Class& type) {
                return parsed->outline.code.contains(type.name + "::");
            });
            const int claim = parsed == bodyOf(declaring, all) ? 3
                              : defines                        ? 2
                              : parsed->outline.classes.isEmpty() &&
                                      definesFunctionOf(parsed->outline, declaring.outline)
                                  ? 1
                                  : 0;
            if (claim > best) {
                best = claim;
                main = parsed;
            }
        }
        return {main, main->file.name.contains(plain) ? main->file.name : "player.cpp"};
    }

    std::vector<Use> helpersOf(const Use& user, const std::vector<Use>& /*taken*/,
                               const ParsedFiles& all) const override {
        const auto beside = [&](const QString& path) {
            return QDir::cleanPath(QFileInfo(user.place).path() + '/' + path);
        };
        std::vector<Use> helpers;
        for (const QString& path : includesOf(user.parsed->file))
            if (const ParsedFile* parsed = nearest(*user.parsed, path, all))
                helpers.push_back({parsed, beside(path)});
        if (const ParsedFile* body =
                isHeader(user.parsed->file.name) ? bodyOf(*user.parsed, all) : nullptr)
            helpers.push_back({body, beside(body->file.name)});
        return helpers;
    }

    int foldersAbove(const ParsedFile& player) const override {
        int most = player.file.folder().endsWith("/src") ? 1 : 0;
        for (const QString& path : includesOf(player.file))
            most = std::max(most, stepsUp(path));
        return most;
    }

    SourceFile newClass(const QString& name, const SourceFile& /*main*/) const override {
        return {name + ".h", name + ".h",
                Text::tr("// To use this class in another file, write: %1")
                        .arg("#include \"" + name + ".h\"") +
                    "\n#pragma once\n\nclass " + name + " {\npublic:\n};\n"};
    }

    QString withRenamed(const QString& text, const QString& from,
                        const QString& to) const override {
        // A name after :: belongs to a namespace, such as the kit's.
        return withWordReplaced(text, QFileInfo(from).completeBaseName(),
                                QFileInfo(to).completeBaseName(), ':')
            .replace("#include \"" + from + '"', "#include \"" + to + '"');
    }

    Toolchain resolveToolchain(const QString& command) const override {
        return Toolchain::at(
            command, excerpt(Toolchain::outputOf(command, {"--version"}).section('\n', 0, 0), 80));
    }

    Recipe recipeFor(const Source& source, const Toolchain& toolchain,
                     Tracing /*tracing*/) const override {
        Recipe recipe{Language::Cpp, toolchain};
        for (const auto& [name, text] : kitFiles("cpp").toStdMap())
            recipe.files["kit/" + name] = text;
        recipe.build = QStringList{toolchain.tool,
                                   "-x",
                                   "c++",
                                   "-std=c++20",
                                   "-O1",
                                   "-pipe",
                                   "-Werror=return-type",
                                   "-ftabstop=1",
                                   "-Ikit",
                                   "-o",
                                   "player",
                                   "warren-main.cpp"} +
                       (platform::isMac ? appleOptions(toolchain) : gnuOptions());
        // Nest the player deep enough that no "../" leads out of the student's folder.
        int depth = 0;
        for (const SourceFile& file : source.files)
            depth = std::max(depth, stepsUp(file.place));
        const QString own = QString("own/").repeated(depth);
        for (const SourceFile& file : source.files) {
            const QString place = QDir::cleanPath(own + file.place);
            recipe.addStudentFile(place, file);
            if (&file != &source.files[0] &&
                std::ranges::none_of(source.files, [&](const SourceFile& other) {
                    return includes(other, file.name);
                }))
                recipe.build << "src/" + place;
        }
        // The linker makes this the entry point even if the student has a main(). The empty
        // namespace lets the compiler diagnose a missing semicolon after the student's last class.
        recipe.files["warren-main.cpp"] =
            QString("#include \"warren/%1.h\"\n#include \"src/%2\"\nnamespace warren {}\n"
                    "extern \"C\" void __wrap_main() { warren::kit::play<%3>(); }\n")
                .arg(source.game->info().kit.name, own + source.files[0].place, source.className);
        // With links resolved, the tool may be the C compiler, which does not link these libraries.
        recipe.build += QStringList{platform::isMac ? "-lc++" : "-lstdc++", "-lm"};
        recipe.run << "./player";
        return recipe;
    }

    /// The kit goes in a hidden folder, so that its headers are never taken for the student's.
    IdeKit ideKitFor(const Source& /*source*/) const override {
        return {".warren", kitFiles("cpp")};
    }

    const Errors& errors() const override { return cppErrors(); }

private:
    /// Returns the file at `path` relative to `user`, or else any file of that name, or null.
    static const ParsedFile* nearest(const ParsedFile& user, const QString& path,
                                     const ParsedFiles& all) {
        if (const ParsedFile* parsed = fileAt(user.file.folder() + '/' + path, all))
            return parsed;
        const auto found =
            std::ranges::find_if(all, [name = path.section('/', -1)](const ParsedFile* parsed) {
                return parsed->file.name == name;
            });
        return found == all.end() ? nullptr : *found;
    }

    /// Returns the file that has the definitions for `header`, or null.
    static const ParsedFile* bodyOf(const ParsedFile& header, const ParsedFiles& all) {
        for (const char* suffix : {".cpp", ".cc", ".cxx"}) {
            const ParsedFile* parsed =
                nearest(header, QFileInfo(header.file.name).completeBaseName() + suffix, all);
            if (parsed != nullptr && (parsed->file.folder() == header.file.folder() ||
                                      (includes(parsed->file, header.file.name) &&
                                       nearest(*parsed, header.file.name, all) == &header)))
                return parsed;
        }
        return nullptr;
    }
};

} // namespace

const LanguageSupport& cppSupport() {
    static const Cpp cpp;
    return cpp;
}

} // namespace warren
