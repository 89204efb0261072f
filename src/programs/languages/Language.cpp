#include "programs/languages/Language.h"

#include "core/Files.h"
#include "core/GameType.h"

#include <QDir>

namespace warren {
namespace {

QString starterPath(const GameType& game, Language language) {
    const QStringList pattern{"*." + infoOf(language).suffixes[0]};
    for (const QString& folder : {"starters/" + game.info().name, "starters/" + game.info().family})
        if (const QStringList names = QDir(":/" + folder).entryList(pattern); !names.isEmpty())
            return folder + '/' + names[0];
    return {};
}

} // namespace

const QList<LanguageInfo>& languages() {
    static const QList<LanguageInfo> all{
        {Language::Java, "java", "Java", {"java"}, {"javac"}, "default-jdk-headless"},
        {Language::Python, "python", "Python", {"py"}, {"python3"}, "python3"},
        {Language::Cpp,
         "cpp",
         "C++",
         {"cpp", "cc", "cxx", "h", "hpp"},
         {"c++", "g++", "clang++"},
         "g++"},
    };
    return all;
}

const LanguageInfo& infoOf(Language language) {
    return languages()[static_cast<int>(language)];
}

std::optional<Language> languageOfFile(const QString& path) {
    // Notepad and some upload forms add ".txt".
    const QString suffix = QFileInfo(path.endsWith(".txt") ? path.chopped(4) : path).suffix();
    for (const LanguageInfo& info : languages())
        if (info.suffixes.contains(suffix, Qt::CaseInsensitive))
            return info.language;
    return std::nullopt;
}

QString starterFor(const GameType& game, Language language) {
    return resourceText(starterPath(game, language));
}

QString starterName(const GameType& game, Language language) {
    return starterPath(game, language).section('/', -1);
}

} // namespace warren
