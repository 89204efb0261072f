#include "programs/languages/JavaRecipe.h"

#include "core/Files.h"
#include "core/Text.h"
#include "platform/Process.h"
#include "platform/System.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QVersionNumber>

namespace warren {
namespace {

/// Returns a file's name as a class name. An upload form may have added spaces or hyphens to it.
QString classNameOfFile(const SourceFile& file) {
    static const QRegularExpression unfit(R"([^\w$]|^(?=\d))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return QFileInfo(file.name).completeBaseName().replace(unfit, "_");
}

/// An older javac would blame the student for code that is valid.
void requireJdkFor(const ParsedFile& parsed, const Toolchain& toolchain) {
    struct Feature {
        QRegularExpression pattern;
        int firstJdk;
        QString name;
    };
    static const QList<Feature> features{
        {QRegularExpression(R"(\b(case\b[^:;{}]{0,200}|default\s*)->)"), 14,
         Text::tr("a switch with ->")},
        {QRegularExpression(R"(\brecord\s+\w+\s*[(<])"), 16, Text::tr("a record")},
        {QRegularExpression(R"(\binstanceof\s+[\w.]+\s+\w)"), 16,
         Text::tr("a pattern after instanceof")},
        {QRegularExpression(R"(\bvar\s+\w+\s*[=:])"), 10, Text::tr("var")}};
    constexpr int firstWithCompactFiles = 25;
    const QVersionNumber version = QVersionNumber::fromString(toolchain.version.section(' ', 1));
    const auto require = [&](int jdk, const QString& what, const std::function<bool()>& isUsed) {
        if (!version.isNull() && version.majorVersion() < jdk && isUsed())
            throw ProgramError(
                ProgramError::Stage::Toolchain,
                Text::tr("%1 has %2, which needs JDK %3 or later, and this computer has %4. "
                         "Install a newer JDK.")
                    .arg(parsed.file.path, what, QString::number(jdk), toolchain.version));
    };
    require(firstWithCompactFiles, Text::tr("its main outside any class"),
            [&] { return isCompactSource(parsed); });
    for (const Feature& feature : features)
        require(feature.firstJdk, feature.name,
                [&] { return parsed.outline.code.contains(feature.pattern); });
}

} // namespace

bool isCompactSource(const ParsedFile& parsed) {
    static const QRegularExpression token(R"([{}]|\bvoid\s+main\s*\()");
    // One } too many also leaves main outside, but the file then has a class of its own name.
    if (!parsed.outline.words.contains("main") || !parsed.outline.package.isEmpty() ||
        parsed.outline.classNamed(classNameOfFile(parsed.file)) != nullptr)
        return false;
    bool hasMain = false;
    int depth = 0;
    for (const auto& match : token.globalMatch(parsed.outline.code)) {
        if (match.capturedLength() > 1)
            hasMain = hasMain || depth == 0;
        else
            depth += match.capturedView() == u"{" ? 1 : -1;
        if (depth < 0)
            return false;
    }
    return hasMain;
}

QString javaPlaceOf(const ParsedFile& parsed) {
    const Outline& outline = parsed.outline;
    if (outline.classes.isEmpty() || isCompactSource(parsed))
        return classNameOfFile(parsed.file) + ".java";
    const auto& classes = outline.classes;
    const auto found = std::ranges::find_if(classes, &Outline::Class::isPublic);
    const QString folder =
        outline.package.isEmpty() ? QString() : QString(outline.package).replace('.', '/') + '/';
    return folder + (found != classes.end() ? found->name : classes[0].name) + ".java";
}

Recipe javaRecipe(const Toolchain& toolchain, const QMap<QString, QString>& kit,
                  const QList<SourceFile>& students, const QStringList& main) {
    Recipe recipe{Language::Java, toolchain};
    for (auto file = kit.begin(); file != kit.end(); ++file)
        recipe.files["kit/" + file.key()] = file.value();
    for (const SourceFile& file : students) {
        const ParsedFile parsed{file, Outline(file.text, Language::Java)};
        requireJdkFor(parsed, toolchain);
        recipe.addStudentFile(file.place.isEmpty() ? javaPlaceOf(parsed) : file.place, file);
    }

    const bool isLaunched = platform::isWindows && !main.isEmpty();
    if (isLaunched)
        recipe.files["kit/warrenkit/WarrenLauncher.java"] =
            resourceText("kits/java/windows/WarrenLauncher.java");

    // Short runs start sooner without the optimising compiler. The sizes fit the memory limit.
    QStringList jvmOptions{"-XX:+UseSerialGC",
                           "-XX:TieredStopAtLevel=1",
                           "-XX:-UsePerfData",
                           "-Xshare:auto",
                           "-Xmx256m",
                           "-XX:CompressedClassSpaceSize=64m",
                           "-XX:ReservedCodeCacheSize=48m",
                           "-Dfile.encoding=UTF-8"};
    // These give Java the same language and output encoding as on Linux.
    if (platform::isWindows || platform::isMac)
        jvmOptions +=
            QStringList{"-Duser.language=en", "-Duser.country=", "-Dstdout.encoding=UTF-8",
                        "-Dstderr.encoding=UTF-8", "-XX:-PrintWarnings"};
    // Java on Linux ignores TMPDIR, and Landlock cannot give a program a /tmp of its own.
    if (!platform::isWindows)
        jvmOptions << QString("-Djava.io.tmpdir=") + platform::Launch::scratchMark;
    recipe.build << toolchain.tool;
    for (const QString& option : jvmOptions)
        recipe.build << "-J" + option;
    recipe.build += QStringList{
        "-encoding", "UTF-8", "-proc:none", "-g",      "-nowarn", "-XDstringConcat=inline",
        "-Xmaxerrs", "100",   "-cp",        "classes", "-d",      "classes"};
    // On Windows, javac's own arguments are in a code page that lacks most letters.
    recipe.files["sources"] = '"' + recipe.files.keys().join("\"\n\"") + '"';
    recipe.build << "@sources";
    // JDK 8 does not make the folder itself.
    recipe.files["classes/.made"] = QString();
    recipe.run = QStringList(QFileInfo(toolchain.tool).path() + "/java") + jvmOptions +
                 QStringList{"-Xss4m", "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true",
                             "-cp", "classes"};
    if (isLaunched)
        recipe.run << "-Dline.separator=\n"
                   << "warrenkit.WarrenLauncher";
    recipe.run += main;
    return recipe;
}

QMap<QString, QString> javaKitPackage(const QString& part) {
    QMap<QString, QString> files;
    for (const auto& [name, text] : kitFiles("java/" + part).toStdMap())
        files["warren/kit/" + name] = text;
    return files;
}

void useWarmJavac(Recipe& recipe) {
    Recipe compiler =
        javaRecipe(recipe.toolchain, javaKitPackage("compiler"), {}, {"warren.kit.Compiler"});
    // The folder `classes` is emptied for each build, so the compiler's own class is kept apart.
    compiler.run[compiler.run.indexOf("classes")] = "compiler";
    recipe.warmCompiler = std::make_shared<Recipe>(compiler);
    recipe.warmArguments = recipe.build.mid(recipe.build.indexOf("-encoding"));
}

void addJavaTracer(Recipe& recipe, QMap<QString, QString> otherKitFiles) {
    otherKitFiles.insert(javaKitPackage("tracer"));
    otherKitFiles.insert(javaKitPackage("watcher"));
    Recipe library = javaRecipe(recipe.toolchain, otherKitFiles, {}, {});
    useWarmJavac(library);
    useWarmJavac(recipe);
    recipe.library = std::make_shared<Recipe>(library);
    // Instrumented methods have larger frames, and must not overflow the stack sooner.
    recipe.run.insert(recipe.run.indexOf("-cp"), "-Xss16m");
}

} // namespace warren
