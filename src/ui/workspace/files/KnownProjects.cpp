#include "ui/workspace/files/KnownProjects.h"

#include "classroom/assignment/Assignment.h"
#include "core/Settings.h"
#include "platform/System.h"
#include "ui/common/Draft.h"
#include "ui/common/Store.h"
#include "ui/workspace/history/History.h"

#include <QDir>

namespace warren::knownProjects {
namespace {

QString projectsHome() {
    return platform::userFolder(QStandardPaths::DocumentsLocation) + "/Warren/";
}

/// A folder keeps its time of creation when it is renamed, or moved within one disk.
QString birthOfFolder(const QString& mainFile) {
    return QFileInfo(QFileInfo(mainFile).path()).birthTime().toUTC().toString(Qt::ISODateWithMs);
}

/// Returns the folder of each project that has been open. Version 1.1 noted only the latest.
QStringList earlierFolders() {
    QStringList paths = settings::knownProjects().get().keys() + settings::recentFiles().get();
    for (const QString& name : Assignment::names())
        paths.append(settings::program(name).get());
    QStringList folders;
    for (const QString& path : paths)
        if (!path.isEmpty())
            folders.append(languageOfFile(path) ? QFileInfo(path).path() : path);
    folders.removeDuplicates();
    return folders;
}

bool isSameProject(const QString& oldFile, const QString& newFile, const QByteArray& bytes) {
    const QString birth = birthOfFolder(newFile);
    const QStringList marks = settings::knownProjects().get().value(oldFile).toStringList();
    if (!marks.isEmpty())
        return marks[0] == store::digestOf(bytes) || (!birth.isEmpty() && marks.value(1) == birth);
    const auto draft = Draft(oldFile).load();
    const QList<Version> versions = History(oldFile).versions();
    return (draft && draft->base == store::digestOf(bytes)) ||
           std::ranges::any_of(versions, [text = decodeText(bytes)](const Version& version) {
               return version.files[0].text == text;
           });
}

} // namespace

void remember(const QString& mainFile, const QByteArray& bytes) {
    constexpr qsizetype mostProjects = 200;
    if (!QFileInfo::exists(mainFile))
        return;
    QVariantMap known = settings::knownProjects().get();
    known[mainFile] = QStringList{store::digestOf(bytes), birthOfFolder(mainFile),
                                  QDate::currentDate().toString(Qt::ISODate)};
    if (known.size() > mostProjects)
        known.remove(std::ranges::min(known.keys(), {}, [&](const QString& path) {
            return known.value(path).toStringList().value(2);
        }));
    settings::knownProjects().set(known);
}

void rename(const QString& from, const QString& to) {
    History(from).moveTo(to);
    QVariantMap known = settings::knownProjects().get();
    known.remove(from);
    settings::knownProjects().set(known);
}

void followMove(const QString& folder, const QStringList& names) {
    const auto pathIn = [](const QString& place, const QString& name) {
        return QDir::cleanPath(place + '/' + name);
    };
    const QString mainFile = pathIn(folder, names[0]);
    if (settings::knownProjects().get().contains(mainFile) || !QFileInfo::exists(mainFile))
        return;
    const QByteArray bytes = readFile(mainFile, sourceFileLimit);
    for (const QString& oldFolder : earlierFolders()) {
        const QString oldFile = pathIn(oldFolder, QFileInfo(mainFile).fileName());
        if (QFileInfo::exists(oldFile) || !isSameProject(oldFile, mainFile, bytes))
            continue;
        rename(oldFile, mainFile);
        for (const QString& name : names) {
            const QString file = pathIn(folder, name);
            Draft::move(pathIn(oldFolder, QFileInfo(mainFile).dir().relativeFilePath(file)), file);
        }
        return;
    }
}

QString newFolder(const QString& name) {
    const QStringList used = earlierFolders();
    for (int number = 1;; ++number)
        if (QString folder = projectsHome() + name + '-' + QString::number(number);
            !QFileInfo::exists(folder) && !used.contains(folder))
            return folder;
}

bool isInWarrensFolder(const QString& folder) {
    return folder.startsWith(projectsHome());
}

} // namespace warren::knownProjects
