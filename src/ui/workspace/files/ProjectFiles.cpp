#include "ui/workspace/files/ProjectFiles.h"

#include "core/InputError.h"
#include "programs/find/Work.h"
#include "ui/workspace/files/KnownProjects.h"

#include <QDir>

namespace warren {
namespace {

/// Returns the folder to which the paths of `files` are relative, given that `file` is among them.
/// That folder is above the file's own if the code is in a package.
QString baseFolderOf(const QList<SourceFile>& files, const QString& file) {
    QString folder = QFileInfo(file).path();
    for (const SourceFile& each : files)
        if (file.endsWith('/' + each.path) && file.size() - each.path.size() - 1 < folder.size())
            folder = file.chopped(each.path.size() + 1);
    return folder;
}

} // namespace

ProjectFiles ProjectFiles::at(const QString& path, const Assignment& assignment,
                              const Cancel& cancel) {
    const QFileInfo opened(path);
    QList<SourceFile> files;
    try {
        files = opened.exists() ? assignment.findWorkAt(path, cancel).files : files;
    } catch (const ProgramError& error) {
        if (opened.isDir())
            throw InputError(error.message()).in(path);
    }
    ProjectFiles project{opened.isDir() ? path : baseFolderOf(files, path), {}};
    for (const SourceFile& file : files)
        project.names.append(file.path);
    if (files.isEmpty())
        project.names.append(opened.fileName());
    const QFileInfo main(project.folder + '/' + project.names[0]);
    if (knownProjects::isInWarrensFolder(main.path()))
        for (const QFileInfo& other : main.dir().entryInfoList(QDir::Files, QDir::Name))
            if (languageOfFile(other.fileName()) == languageOfFile(main.fileName()) &&
                other.size() <= sourceFileLimit)
                project.names.append(QDir(project.folder).relativeFilePath(other.filePath()));
    project.names.removeDuplicates();
    return project;
}

QString playerThatUses(const QString& file) {
    constexpr qsizetype mostCandidates = 20;
    if (findPlayerAt(file, nullptr, Cancel()).source)
        return file;
    const QList<SourceFile> near = sourcesAt(file, Cancel());
    const QDir folder(baseFolderOf(near.first(1), file));
    const QStringList players = findPlayer(near, {}).candidates.mid(0, mostCandidates);
    for (const QString& player : players)
        if (const auto source = findPlayer(near, {nullptr, player, true}).source;
            source && std::ranges::count(source->files, near[0].text, &SourceFile::text) > 0)
            return folder.filePath(player);
    // A new class in a project's own folder may not be used yet.
    return players.size() == 1 && knownProjects::isInWarrensFolder(folder.path())
               ? folder.filePath(players[0])
               : file;
}

} // namespace warren
