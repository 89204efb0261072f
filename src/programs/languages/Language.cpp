#include "programs/languages/Language.h"

#include "core/InputError.h"
#include "games/Catalog.h"

#include <QDir>
#include <QRegularExpression>

namespace warren {

void Recipe::addStudentFile(const QString& place, const SourceFile& file) {
    // U+FFFD stands for an accented letter of a file that is not Unicode, and no compiler takes
    // that character in a name. U+0242 is a letter that looks like a question mark.
    files["src/" + place] = QString(file.text).replace(QChar::ReplacementCharacter, QChar(0x242));
    const QString name = place.section('/', -1);
    originals[name] = file;
    if (mainFile.isEmpty())
        mainFile = name;
}

bool LanguageSupport::has(const Kit& kit) const {
    return !kit.name.isEmpty() && QFileInfo::exists(facts_.kitPath.arg(kit.name));
}

QMap<QString, QString> kitFiles(const QString& folder) {
    QMap<QString, QString> files;
    for (const auto& [path, bytes] : filesWithin(":/kits/" + folder).toStdMap())
        files[path] = QString::fromUtf8(bytes);
    return files;
}

QString LanguageSupport::withWordReplaced(QString text, const QString& from, const QString& to,
                                          QChar notAfter) const {
    const QRegularExpression word(R"((?<![\w$]))" + QRegularExpression::escape(from) +
                                      R"((?![\w$]))",
                                  QRegularExpression::UseUnicodePropertiesOption);
    const QString code = Outline(text, facts_.language).code;
    qsizetype growth = 0;
    for (const auto& match : word.globalMatch(code)) {
        if (match.capturedStart() > 0 && code[match.capturedStart() - 1] == notAfter)
            continue;
        text.replace(match.capturedStart() + growth, from.size(), to);
        growth += to.size() - from.size();
    }
    return text;
}

const ParsedFile* LanguageSupport::fileAt(const QString& path, const ParsedFiles& all) {
    const QString clean = QDir::cleanPath("top/" + path);
    const QString name = clean.section('/', -1);
    const auto found = std::ranges::find_if(all, [&](const ParsedFile* parsed) {
        return parsed->file.name == name &&
               QDir::cleanPath("top/" + parsed->file.folder() + '/' + name) == clean;
    });
    return found == all.end() ? nullptr : *found;
}

const QList<const LanguageSupport*>& languages() {
    static const QList<const LanguageSupport*> all{&javaSupport(), &pythonSupport(), &cppSupport()};
    return all;
}

const LanguageSupport& supportFor(Language language) {
    return *languages()[static_cast<int>(language)];
}

QString withoutTxt(const QString& name) {
    return name.endsWith(".txt") ? name.chopped(4) : name;
}

std::optional<Language> languageOfFile(const QString& path) {
    const QString suffix = QFileInfo(withoutTxt(path)).suffix();
    for (const LanguageSupport* support : languages())
        if (support->facts().suffixes.contains(suffix, Qt::CaseInsensitive))
            return support->facts().language;
    return std::nullopt;
}

namespace {

/// Returns the resource under `directory` for `game`, or else for another game of its family.
std::optional<SourceFile> builtInSource(const QString& directory, const GameType& game,
                                        Language language) {
    const QString pattern = "*." + supportFor(language).facts().suffixes[0];
    for (const GameType* relative : catalog::familyOf(game)) {
        const QString folder = directory + '/' + relative->info().name + '/';
        for (const QString& name : QDir(":/" + folder).entryList({pattern}))
            return SourceFile{name, name, resourceText(folder + name)};
    }
    return std::nullopt;
}

} // namespace

SourceFile starterFor(const GameType& game, Language language) {
    if (const auto starter = builtInSource("starters", game, language))
        return *starter;
    const QString& preface = game.info().kit.preface;
    if (auto given = preface.isEmpty() ? std::nullopt : opponentFor(*game.otherSide(), language)) {
        const QString mark = supportFor(language).facts().hasHashComments ? "# " : "// ";
        given->text.prepend(mark + preface.split('\n').join('\n' + mark) + "\n\n");
        return *given;
    }
    throw InputError(Text::tr("%1 has no starter in %2.")
                         .arg(game.info().title, supportFor(language).facts().title));
}

std::optional<SourceFile> opponentFor(const GameType& game, Language language) {
    return builtInSource("opponents", game, language);
}

} // namespace warren
