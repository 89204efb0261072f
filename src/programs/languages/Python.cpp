#include "core/Text.h"
#include "platform/System.h"
#include "programs/languages/Advice.h"
#include "programs/languages/Language.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QVersionNumber>

extern "C" const TSLanguage* tree_sitter_python();

namespace warren {
namespace {

/// Returns the modules that `code` may import, as paths with no suffix. `own` is its package path.
QStringList modulesImportedBy(const QString& code, const QString& own) {
    constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression statement(
        R"(\b(?:from[ \t]*(\.*)([\w.]*)[ \t]+)?import\b[ \t]*(\([^)]*\)|[\w., \t]*))", unicode);
    static const QRegularExpression named(R"((?:^|[,(])\s*([\w.]+))", unicode);
    QStringList modules;
    for (const auto& match : statement.globalMatch(code)) {
        const qsizetype dots = match.capturedLength(1);
        QStringList from = own.split('/', Qt::SkipEmptyParts);
        from = from.mid(0, dots == 0 ? 0 : std::max<qsizetype>(0, from.size() - dots + 1)) +
               match.captured(2).split('.', Qt::SkipEmptyParts);
        QList<QStringList> paths{from};
        for (const auto& name : named.globalMatch(match.captured(3)))
            paths.append(from + name.captured(1).split('.', Qt::SkipEmptyParts));
        for (const QStringList& path : paths)
            for (qsizetype length = 1;
                 length <= std::min<qsizetype>(path.size(), 16) && path[0] != "warren"; ++length)
                modules.append(path.first(length).join('/'));
    }
    modules.removeDuplicates();
    return modules;
}

class Python final : public LanguageSupport {
public:
    Python()
        : LanguageSupport(
              {Language::Python,
               "python",
               "Python",
               {"py"},
               platform::isWindows ? QStringList{"py", "python"} : QStringList{"python3"},
               "python3",
               "Python (python.org)",
               ":/kits/python/warren/%1.py",
               "False None True and as assert break class continue def del elif else "
               "except finally for from global if import in is lambda nonlocal not or "
               "pass raise return self try while with yield",
               true,
               true}) {}

    const TSLanguage* grammar() const override { return tree_sitter_python(); }

    void readClasses(Outline& outline) const override {
        static const QRegularExpression line(
            R"(^([ \t]*+)(?:class\s+(\w+)\s*(?:\(([^)]{0,999}))?|def\s+(\w+)))",
            QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
        // Each open block has its indentation, and the index of its class or -1.
        QList<std::pair<qsizetype, qsizetype>> open;
        for (const auto& match : line.globalMatch(outline.code)) {
            while (!open.isEmpty() && open.last().first >= match.capturedLength(1))
                open.removeLast();
            const bool isTopClass = match.hasCaptured(2) && open.isEmpty();
            if (match.hasCaptured(4) && !open.isEmpty() && open.last().second >= 0)
                outline.classes[open.last().second].methods.insert(match.captured(4));
            open.append({match.capturedLength(1), isTopClass ? outline.classes.size() : -1});
            if (isTopClass)
                outline.classes.append({match.captured(2), Outline::basesIn(match.captured(3))});
        }
    }

    Use mainFor(const ParsedFile& declaring, const ParsedFiles& /*all*/) const override {
        return {&declaring, "warren_player.py"};
    }

    std::vector<Use> helpersOf(const Use& user, const std::vector<Use>& taken,
                               const ParsedFiles& all) const override {
        std::vector<Use> helpers;
        for (const QString& module :
             modulesImportedBy(user.parsed->outline.code, user.place.section('/', 0, -2)))
            for (const QString& place : {module + ".py", module + "/__init__.py"})
                if (const ParsedFile* parsed =
                        fileAt(taken[0].parsed->file.folder() + '/' + place, all))
                    helpers.push_back({parsed, place});
        return helpers;
    }

    SourceFile newClass(const QString& name, const SourceFile& /*main*/) const override {
        return {name + ".py", name + ".py",
                Text::tr("# To use this class in another file, write: %1")
                        .arg("from " + name + " import " + name) +
                    "\n\n\nclass " + name + ":\n    pass\n"};
    }

    QString withRenamed(const QString& text, const QString& from,
                        const QString& to) const override {
        // In any other file, the name could only be an unrelated variable's.
        const Outline outline(text, Language::Python);
        const QString old = QFileInfo(from).completeBaseName();
        const bool isUsed =
            outline.classNamed(old) != nullptr || modulesImportedBy(outline.code, {}).contains(old);
        const QString name = QFileInfo(to).completeBaseName();
        // The comment in a new class quotes the import too.
        return isUsed ? withWordReplaced(text, old, name, '.')
                            .replace("from " + old + " import " + old + '\n',
                                     "from " + name + " import " + name + '\n')
                      : text;
    }

    Toolchain resolveToolchain(const QString& command) const override {
        const QVersionNumber oldest(3, 8);
        // This script must also run on Python 2, to report that it is too old.
        const QStringList output =
            Toolchain::outputOf(
                command,
                {"-E", "-s", "-c",
                 "import os, sys; said = '\\nwarren\\n%d.%d.%d\\n' % sys.version_info[:3] + "
                 "sys.executable + '\\n' + getattr(sys, 'base_prefix', sys.prefix) + '\\n'; "
                 "os.write(1, getattr(os, 'fsencode', str)(said))"})
                .section("\nwarren\n", 1)
                .split('\n');
        if (output.size() < 3 || !QFileInfo::exists(output[1]))
            return Toolchain::at(command, {});
        if (QVersionNumber::fromString(output[0]) < oldest)
            throw ProgramError(
                ProgramError::Stage::Toolchain,
                Text::tr("Python players need Python %1 or later, and %2 is Python %3. %4")
                    .arg(oldest.toString(), command, output[0],
                         Toolchain::remedy(Language::Python)));
        Toolchain toolchain = Toolchain::at(output[1], "Python " + output[0]);
        // A virtual environment's copy of the interpreter uses the original's library.
        toolchain.folders += Toolchain::partsOf(output[2]);
        toolchain.folders.removeDuplicates();
        return toolchain;
    }

    Recipe recipeFor(const Source& source, const Toolchain& toolchain,
                     Tracing /*tracing*/) const override {
        Recipe recipe{Language::Python, toolchain};
        recipe.files = kitFiles("python");
        recipe.build = QStringList{toolchain.tool, "-s", "-m", "warren.check"};
        for (const SourceFile& file : source.files) {
            recipe.addStudentFile(file.place, file);
            recipe.build << "src/" + file.place;
        }
        recipe.run =
            QStringList{toolchain.tool,  "-s", "-B", "-m", "warren", source.game->info().kit.name,
                        source.className};
        return recipe;
    }

    IdeKit ideKitFor(const Source& /*source*/) const override {
        return {"warren", kitFiles("python/warren")};
    }

    const Errors& errors() const override { return pythonErrors(); }
};

} // namespace

const LanguageSupport& pythonSupport() {
    static const Python python;
    return python;
}

} // namespace warren
