#include "programs/languages/Recipe.h"

#include <QDirIterator>

namespace warren {
namespace {

/// The files built in under `folder`, by their path within it.
QMap<QString, QString> kitFiles(const QString& folder) {
    QMap<QString, QString> files;
    QDirIterator entries(":/kits/" + folder, QDir::Files, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString path = entries.next();
        files[QDir(":/kits/" + folder).relativeFilePath(path)] = resourceText(path.mid(2));
    }
    return files;
}

void addStudentFile(Recipe& recipe, const QString& name, const SourceFile& file) {
    recipe.files["src/" + name] = file.text;
    recipe.originals[name] = file.path;
}

/// javac wants a file to be named after its public class, whatever a download has called it.
QString javaFileName(const SourceFile& file) {
    const auto classes = Outline(file.text, Language::Java).classes;
    const auto found = std::find_if(classes.begin(), classes.end(),
                                    [](const Outline::Class& type) { return type.isPublic; });
    return (found != classes.end() ? found->name : classes.value(0).name) + ".java";
}

/// The assignment's classes that the student names, but that neither they nor the kit define.
QStringList missingClasses(const Source& source, const Recipe& recipe) {
    QSet<QString> used;
    QSet<QString> defined;
    for (const SourceFile& file : source.files) {
        const Outline outline(file.text, Language::Java);
        used += outline.words;
        for (const Outline::Class& type : outline.classes)
            defined += type.name;
    }
    QStringList names = assignmentsClasses();
    names.removeIf([&](const QString& name) {
        return !used.contains(name) || defined.contains(name) ||
               recipe.files.contains("kit/" + name + ".java");
    });
    return names;
}

Recipe javaRecipe(const Source& source, const Toolchain& toolchain) {
    Recipe recipe;
    // The handouts' members have package access, so the kit joins the student's package.
    const QString packageLine =
        source.package.isEmpty() ? QString() : "package " + source.package + "; ";
    const QString prefix = source.package.isEmpty() ? QString() : source.package + '.';
    const bool isHunt = source.game().startsWith("rabbit");
    for (const QString& part : QStringList{"common", isHunt ? "hunts" : "solo", source.interface})
        for (const auto& [name, text] : kitFiles("java/" + part).toStdMap())
            recipe.files["kit/" + name] = packageLine + text;
    for (const QString& name : missingClasses(source, recipe))
        recipe.files["kit/" + name + ".java"] =
            packageLine + resourceText("kits/java/stand-in/StandIn.java").replace("StandIn", name);
    for (const SourceFile& file : source.files)
        addStudentFile(recipe, javaFileName(file), file);

    // Short runs start sooner without the optimising compiler, and these fit the memory cap.
    const QStringList machine{"-XX:+UseSerialGC",
                              "-XX:TieredStopAtLevel=1",
                              "-XX:-UsePerfData",
                              "-Xshare:auto",
                              "-Xmx256m",
                              "-XX:CompressedClassSpaceSize=64m",
                              "-XX:ReservedCodeCacheSize=48m",
                              "-Dfile.encoding=UTF-8"};
    recipe.build << toolchain.tool;
    for (const QString& option : machine)
        recipe.build << "-J" + option;
    recipe.build << "-encoding"
                 << "UTF-8"
                 << "-proc:none"
                 << "-nowarn"
                 << "-XDstringConcat=inline"
                 << "-Xmaxerrs"
                 << "20"
                 << "-cp"
                 << "classes"
                 << "-d"
                 << "classes" << recipe.files.keys();
    recipe.run << QFileInfo(toolchain.tool).path() + "/java" << machine << "-Xss4m"
               << "-XX:-OmitStackTraceInFastThrow"
               << "-Djava.awt.headless=true"
               << "-cp"
               << "classes" << prefix + "WarrenMain" << prefix + source.className
               << recipe.originals.keys();
    return recipe;
}

Recipe pythonRecipe(const Source& source, const Toolchain& toolchain) {
    Recipe recipe;
    recipe.files = kitFiles("python");
    addStudentFile(recipe, "warren_player.py", source.files[0]);
    for (const SourceFile& file : source.files.mid(1))
        addStudentFile(recipe, QFileInfo(file.name).completeBaseName() + ".py", file);
    recipe.build << toolchain.tool << "-s"
                 << "-m"
                 << "py_compile" << recipe.files.keys();
    recipe.run << toolchain.tool << "-s"
               << "-B"
               << "-m"
               << "warren" << source.interface << source.className;
    return recipe;
}

Recipe cppRecipe(const Source& source, const Toolchain& toolchain) {
    Recipe recipe;
    for (const auto& [name, text] : kitFiles("cpp").toStdMap())
        recipe.files["kit/" + name] = text;
    const QString own = source.files.size() > 1 && !source.files[0].name.contains(' ')
                            ? source.files[0].name
                            : QString("player.cpp");
    addStudentFile(recipe, own, source.files[0]);
    // The linker's --wrap starts here even if the student has a main() of their own.
    recipe.files["main.cpp"] =
        QString("#include \"warren/%1.h\"\n#include \"src/%2\"\n"
                "extern \"C\" void __wrap_main() { warren::kit::play<%3>(); }\n")
            .arg(source.interface, own, source.className);
    // Line tables and fixed addresses let the kit name the line of a crash. addr2line misreads
    // DWARF 5.
    recipe.build << toolchain.tool << "-x"
                 << "c++"
                 << "-std=c++20"
                 << "-O1"
                 << "-gdwarf-4"
                 << "-g1"
                 << "-no-pie"
                 << "-pipe"
                 << "-D_GLIBCXX_ASSERTIONS"
                 << "-Werror=return-type"
                 << "-Wl,--wrap=main"
                 << "-Ikit"
                 << "-o"
                 << "player"
                 << "main.cpp";
    for (const SourceFile& file : source.files.mid(1)) {
        addStudentFile(recipe, file.name, file);
        const auto includes = [&](const SourceFile& other) {
            return other.text.contains('"' + file.name + '"');
        };
        if (std::none_of(source.files.begin(), source.files.end(), includes))
            recipe.build << "src/" + file.name;
    }
    // Called by its real name, a compiler may be the C one, which leaves these out.
    recipe.build << "-lstdc++"
                 << "-lm";
    recipe.run << "./player";
    return recipe;
}

} // namespace

Recipe Recipe::of(const Source& source, const Toolchain& toolchain) {
    switch (source.language) {
    case Language::Java:
        return javaRecipe(source, toolchain);
    case Language::Python:
        return pythonRecipe(source, toolchain);
    case Language::Cpp:
        break;
    }
    return cppRecipe(source, toolchain);
}

} // namespace warren
