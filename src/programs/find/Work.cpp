#include "programs/find/Work.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "programs/languages/Language.h"

#include <QDir>
#include <QRegularExpression>

namespace warren {
namespace {

/// A resubmission is "Rabbit-1.java" or "Rabbit-UUID.java", and a second download "Rabbit
/// (1).java".
const QRegularExpression& copySuffix() {
    static const QRegularExpression suffix(
        R"((?:-(\d{1,3})|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}| ?\((\d{1,3})\))(?=\.\w+$))");
    return suffix;
}

/// Reads the file at `path`, and then the source files in its language that it could use.
QList<SourceFile> fileAndNeighbours(const QString& path) {
    constexpr qsizetype mostFiles = 500;
    constexpr qsizetype mostFolders = 100;
    constexpr qint64 mostBytes = 8 * megabyte;
    const QFileInfo main(path);
    const Language language = languageOfFile(path).value_or(Language::Java);
    const QDir home = main.absoluteDir();
    const auto read = [&](const QFileInfo& file, const QDir& root) {
        return SourceFile::fromBytes(root.relativeFilePath(file.absoluteFilePath()),
                                     withoutTxt(file.fileName()),
                                     readFile(file.filePath(), sourceFileLimit));
    };
    SourceFile own = read(main, QDir::root());
    QDir root = home;
    for (int up = supportFor(language).foldersAbove({own, Outline(own.text, language)}); up > 0;
         --up)
        root.cdUp();
    own.path = root.relativeFilePath(main.absoluteFilePath());

    QList<SourceFile> files{own};
    QStringList folders{home.path(), root.path()};
    folders.removeDuplicates();
    qint64 bytes = 0;
    // The search takes the nearest folders first and is limited, as the file may be in Downloads.
    for (qsizetype next = 0; next < std::min(folders.size(), mostFolders); ++next) {
        for (const QFileInfo& entry :
             QDir(folders[next])
                 .entryInfoList(QDir::AllEntries | QDir::Readable | QDir::NoDotAndDotDot,
                                QDir::Name)) {
            if (entry.isDir() && !entry.isSymLink() && !Unpacker::isLitter(entry.fileName()) &&
                entry.filePath() != home.path())
                folders.append(entry.filePath());
            else if (entry.isFile() && languageOfFile(entry.fileName()) == language &&
                     entry != main && entry.size() <= sourceFileLimit && files.size() < mostFiles &&
                     (next == 0 || (bytes += entry.size()) < mostBytes))
                files.append(read(entry, root));
        }
    }
    return files;
}

QString anyBase() {
    QStringList bases;
    for (const GameType* game : catalog::games())
        if (!game->info().kit.classNames.isEmpty())
            bases.append(game->info().kit.classNames[0].base);
    bases.removeDuplicates();
    const QString last = bases.takeLast();
    return Text::tr("%1 or %2").arg(bases.join(", "), last);
}

FoundPlayer findInFile(const QString& path, const GameType* game) {
    const QList<SourceFile> files = fileAndNeighbours(path);
    FoundPlayer pick = findPlayer(files, {game, files[0].path, true});
    const QString name = QFileInfo(path).fileName();
    if (!pick.source && !pick.obstacle)
        pick.obstacle.emplace(
            ProgramError::Stage::NoPlayer,
            Text::tr("%1 has no player: no class in it extends %2.").arg(name, anyBase()), name);
    // Messages name each file as it is seen from the player's own folder.
    if (pick.source)
        for (SourceFile& file : pick.source->files)
            file.path = QDir('/' + files[0].folder()).relativeFilePath('/' + file.path);
    return pick;
}

Work allOf(Unpacker& unpacker) {
    Work work;
    for (const ListedEntry& found : unpacker.takeFound())
        work.add(found, found.path, 0);
    return work;
}

/// Returns an unread file that may belong with `files`, or hold the work if there are none, or
/// else null.
const Work::Unread* unreadPartOf(const Work& work, const QList<SourceFile>& files) {
    for (const Work::Unread& unread : work.unread) {
        const auto isAlike = [&](const SourceFile& file) {
            return languageOfFile(file.name) == unread.language;
        };
        if (unread.isOurs && (files.isEmpty() || std::ranges::any_of(files, isAlike)))
            return &unread;
    }
    return nullptr;
}

} // namespace

void Work::add(const ListedEntry& found, const QStringList& path, qint64 upload) {
    constexpr qsizetype namesKept = 5;
    if (found.kind == ListedEntry::Kind::File)
        fileCount += found.count;
    if (found.kind == ListedEntry::Kind::File && !path.isEmpty() && someNames.size() < namesKept)
        someNames.append(excerpt(path.last()));
    if (!found.problem.isEmpty())
        unread.append(
            {excerpt((path.isEmpty() ? found.path : path).join('/'), 100) + ": " + found.problem,
             found.isProblemOurs, languageOfFile(found.path.value(found.path.size() - 1))});
    if (found.offset < 0 || path.isEmpty() ||
        (!languageOfFile(path.last()) && !Unpacker::isDocument(path.last())))
        return;
    const auto copy = copySuffix().match(path[0]);
    const File file{found, path.join('/'),
                    std::min<qint64>(upload, qint64{1} << 50) * 1000 +
                        (copy.captured(1) + copy.captured(2)).toInt()};
    const auto [entry, isNew] =
        (languageOfFile(path.last()) ? sources : documents).try_emplace(file.path, file);
    if (!isNew && file.recency >= entry->second.recency)
        entry->second = file;
}

QList<SourceFile> Work::read(const Unpacker& unpacker) const {
    QList<SourceFile> files;
    qint64 bytes = 0;
    for (const auto& [path, file] : sources) {
        if ((bytes += file.found.size) > Unpacker::studentLimit)
            throw InputError(Text::tr("It expands past the limit of %1 MB.")
                                 .arg(Unpacker::studentLimit / megabyte));
        files.append(SourceFile::fromBytes(path,
                                           withoutTxt(path.section('/', -1)).remove(copySuffix()),
                                           unpacker.bytesOf(file.found)));
        files.last().recency = file.recency;
    }
    std::stable_sort(files.begin(), files.end(), [](const SourceFile& a, const SourceFile& b) {
        return a.recency > b.recency;
    });
    return files;
}

QList<SourceFile> Work::readDocuments(const Unpacker& unpacker) const {
    QList<SourceFile> files;
    qint64 room = megabyte;
    for (const auto& [path, file] : documents) {
        if (file.found.size > room)
            continue;
        room -= file.found.size;
        files.append({path, path.section('/', -1), TextFile(unpacker.bytesOf(file.found)).text()});
    }
    return files;
}

QString Work::whyNoPlayer(const GameType& game) const {
    return !unread.isEmpty() ? unread[0].why
           : someNames.isEmpty()
               ? Text::tr("Nothing was handed in.")
               : Text::tr("No Java, Python or C++ file has a player of %1. The files include: %2.")
                     .arg(game.info().title, someNames.join(", "));
}

QList<SourceFile> sourcesAt(const QString& path, const Cancel& cancel) {
    if (QFileInfo(path).isFile() && languageOfFile(path))
        return fileAndNeighbours(path);
    Unpacker unpacker(path, cancel);
    const Work work = allOf(unpacker);
    QList<SourceFile> files = work.read(unpacker);
    if (const Work::Unread* unread = unreadPartOf(work, files))
        throw InputError(unread->why).in(path);
    return files;
}

FoundPlayer findPlayerAt(const QString& path, const GameType* game, const Cancel& cancel) {
    if (QFileInfo(path).isFile() && languageOfFile(path))
        return findInFile(path, game);
    Unpacker unpacker(path, cancel);
    const Work work = allOf(unpacker);
    FoundPlayer pick = findPlayer(work.read(unpacker), {game});
    if (const Work::Unread* unread = unreadPartOf(work, pick.source.value_or(Source()).files)) {
        pick.source.reset();
        pick.obstacle.emplace(ProgramError::Stage::Machine, unread->why);
    }
    if (!pick.source && !pick.obstacle && game != nullptr)
        pick.obstacle.emplace(ProgramError::Stage::NoPlayer, work.whyNoPlayer(*game));
    return pick;
}

} // namespace warren
