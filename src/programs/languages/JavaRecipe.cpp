#include "programs/languages/JavaRecipe.h"

#include "core/Files.h"
#include "platform/System.h"

#include <QFileInfo>

namespace warren {

QString javaPlaceOf(const Outline& outline) {
    const auto& classes = outline.classes;
    const auto found = std::ranges::find_if(classes, &Outline::Class::isPublic);
    const QString folder =
        outline.package.isEmpty() ? QString() : QString(outline.package).replace('.', '/') + '/';
    return folder + (found != classes.end() ? found->name : classes.value(0).name) + ".java";
}

Recipe javaRecipe(const Toolchain& toolchain, const QMap<QString, QString>& kit,
                  const QList<SourceFile>& students, const QStringList& main) {
    Recipe recipe{Language::Java, toolchain};
    for (auto file = kit.begin(); file != kit.end(); ++file)
        recipe.files["kit/" + file.key()] = file.value();
    for (const SourceFile& file : students)
        recipe.addStudentFile(file.place.isEmpty() ? javaPlaceOf(Outline(file.text, Language::Java))
                                                   : file.place,
                              file);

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
    // These give Java on Windows the same language and output encoding as on Linux.
    if (platform::isWindows)
        jvmOptions +=
            QStringList{"-Duser.language=en", "-Duser.country=", "-Dstdout.encoding=UTF-8",
                        "-Dstderr.encoding=UTF-8", "-XX:-PrintWarnings"};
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

} // namespace warren
