#include "programs/languages/Source.h"

#include "core/InputError.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace warren {
namespace {

bool isAssignmentsOwn(const QString& name) {
    return assignmentsClasses().contains(name);
}

QString stemOf(const SourceFile& file) {
    return QFileInfo(file.name).completeBaseName();
}

/// Follows the names that a player uses to the files beside it that define them.
class HelperSearch {
public:
    HelperSearch(Language language, const QList<SourceFile>& neighbours) : language_(language) {
        for (const SourceFile& file : neighbours)
            if (languageOfFile(file.name) == language)
                offer(file);
    }

    /// `main` and all that it uses.
    QList<SourceFile> closureOf(const SourceFile& main) {
        QList<SourceFile> files{main};
        const QStringList own = namesDefinedBy(main);
        QSet<QString> defined(own.begin(), own.end());
        for (qsizetype next = 0; next < files.size(); ++next) {
            const QSet<QString> used = namesUsedBy(files[next]);
            for (const auto& [file, names] : offers_) {
                const auto isIn = [&names = names](const QSet<QString>& set) {
                    return std::any_of(names.begin(), names.end(),
                                       [&](const QString& name) { return set.contains(name); });
                };
                if (!isIn(used) || isIn(defined))
                    continue;
                files.append(file);
                defined.unite({names.begin(), names.end()});
            }
        }
        return files;
    }

private:
    void offer(const SourceFile& file) {
        const QStringList names = namesDefinedBy(file);
        const bool isOwn = language_ == Language::Java
                               ? std::any_of(names.begin(), names.end(), isAssignmentsOwn)
                               : stemOf(file).toLower() == "warren";
        if (!isOwn)
            offers_.append({file, names});
    }

    QStringList namesDefinedBy(const SourceFile& file) const {
        if (language_ != Language::Java)
            return {language_ == Language::Python ? stemOf(file) : file.name};
        QStringList names;
        for (const Outline::Class& type : Outline(file.text, language_).classes)
            names.append(type.name);
        return names;
    }

    QSet<QString> namesUsedBy(const SourceFile& file) const {
        const Outline outline(file.text, language_);
        if (language_ == Language::Java)
            return outline.words;
        QSet<QString> names;
        static const QRegularExpression import(R"(\b(?:from|import)[ \t]+([\w, \t]+))",
                                               QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression include(R"re(#\s*include\s*"([\w-]+)(\.\w+)")re");
        if (language_ == Language::Python) {
            for (const auto& match : import.globalMatch(outline.code))
                names.unite(Outline(match.captured(1), language_).words);
        } else {
            for (const auto& match : include.globalMatch(file.text))
                for (const QString& suffix : {match.captured(2), QString(".cpp"), QString(".cc")})
                    names.insert(match.captured(1) + suffix);
        }
        return names;
    }

    Language language_;
    QList<std::pair<SourceFile, QStringList>> offers_;
};

SourceFile readSourceFile(const QFileInfo& file) {
    return {file.fileName(), file.fileName(),
            decodeText(readFile(file.filePath(), sourceFileLimit))};
}

} // namespace

QStringList assignmentsClasses() {
    return {"Animal",     "Bush",   "Controller",  "Direction", "Entity", "Fox",
            "Game",       "Grader", "MessageView", "Model",     "Player", "Puzzle",
            "RabbitHunt", "Room",   "Tester",      "View"};
}

QString playerClassIn(const Outline& outline) {
    QStringList bases{"Player", "Animal", "Puzzle"};
    QString player;
    // A later class wins, as it may build on an earlier one; but one called Rabbit always does.
    for (const Outline::Class& type : outline.classes) {
        if (isAssignmentsOwn(type.name) || type.base.isEmpty())
            continue;
        if (type.name == "Rabbit" && !type.isAbstract)
            return type.name;
        if (!bases.contains(type.base))
            continue;
        bases.append(type.name);
        if (!type.isAbstract)
            player = type.name;
        if (!type.isAbstract && type.isPublic)
            break;
    }
    return player;
}

Source Source::gather(const SourceFile& main, const QList<SourceFile>& neighbours) {
    Source source;
    source.language = languageOfFile(main.name).value_or(Language::Java);
    source.files = HelperSearch(source.language, neighbours).closureOf(main);
    const Outline outline(main.text, source.language);
    source.package = outline.package;
    source.interface = outline.interface;
    source.className = playerClassIn(outline);
    // The player may build on a class in another file, or be declared in a header.
    for (const SourceFile& helper : source.files.mid(1)) {
        const Outline other(helper.text, source.language);
        for (const Outline::Class& type : outline.classes)
            for (const Outline::Class& base : other.classes)
                if (source.className.isEmpty() && type.base == base.name && !base.base.isEmpty())
                    source.className = type.name;
        if (source.className.isEmpty() && source.language == Language::Cpp)
            source.className = playerClassIn(other);
        if (source.interface.isEmpty())
            source.interface = other.interface;
    }
    return source;
}

Source Source::load(const QString& path) {
    constexpr qsizetype mostNeighbours = 500;
    const QFileInfo main(path);
    const SourceFile own = readSourceFile(main);
    QList<SourceFile> neighbours;
    for (const QFileInfo& file : main.dir().entryInfoList(QDir::Files | QDir::Readable, QDir::Name))
        if (file != main && languageOfFile(file.fileName()) == languageOfFile(path) &&
            file.size() <= sourceFileLimit && neighbours.size() < mostNeighbours)
            neighbours.append(readSourceFile(file));
    return gather(own, neighbours);
}

QString Source::game() const {
    return interface == "matuszek" ? "rabbit-matuszek" : interface;
}

QByteArray Source::fingerprint() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const SourceFile& file : files)
        hash.addData((file.name + QChar(0) + file.text + QChar(0)).toUtf8());
    return hash.result();
}

} // namespace warren
