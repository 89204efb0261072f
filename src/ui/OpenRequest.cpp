#include "ui/OpenRequest.h"

#include "classroom/markbook/MarkbookStore.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "grading/handout/Handout.h"
#include "programs/find/Unpacker.h"
#include "programs/languages/Language.h"
#include "ui/workspace/files/KnownProjects.h"

#include <QDirIterator>
#include <QFileInfo>

namespace warren {
namespace {

bool isRecord(const QString& path) {
    QFile file(path);
    return path.endsWith(".warren") ||
           (file.open(QIODevice::ReadOnly) && decodeText(file.read(64)).trimmed().startsWith('{'));
}

bool hasManyFiles(const QString& folder) {
    constexpr int many = 300;
    QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    for (int count = 0; count < many && entries.hasNext(); ++count)
        entries.next();
    return entries.hasNext();
}

OpenRequest ofLevel(const QString& path) {
    try {
        return {catalog::boardInFile(path), path};
    } catch (const InputError& error) {
        const QString text = decodeText(readFile(path, megabyte));
        try {
            catalog::gameOf({path, text + '\n'}).read(LevelText(text), GameType::Reading::Draft);
        } catch (const InputError& worse) {
            throw worse.in(path);
        }
        return {OpenRequest::Draft{text, error.message()}, path};
    }
}

} // namespace

bool OpenRequest::isLong(const QString& argument) {
    // Telling a class from one student's work means reading it all.
    if (Unpacker::isArchive(argument))
        return QFileInfo(argument).size() > megabyte;
    if (QFileInfo(argument).isDir())
        return hasManyFiles(argument);
    return recordfile::isLong(argument) && isRecord(argument);
}

OpenRequest OpenRequest::of(const QString& argument, const Cancel& cancel) {
    const QFileInfo file(argument);
    const QString path = file.absoluteFilePath();
    if (!file.exists() || (file.isDir() && catalog::isGame(argument)))
        return {catalog::boardNamed(argument)};
    const bool isMany = file.isDir() || Unpacker::isArchive(path);
    if (isMany || languageOfFile(path) == Language::Java)
        if (const Handout* handout = handoutAt(path, cancel))
            return {Homework{handout}, path};
    // A new class in a handout's own folder may not be used by the other classes yet.
    if (languageOfFile(path) == Language::Java && knownProjects::isInWarrensFolder(path))
        if (const Handout* handout = handoutAt(file.absolutePath(), cancel))
            return {Homework{handout}, file.absolutePath()};
    if (isMany)
        return {Class{}, path};
    if (languageOfFile(path)) {
        readFile(path, sourceFileLimit);
        return {Program{}, path};
    }
    if (MarkbookStore::format().claims(path) || Gradebook::claims(path))
        return {Class{}, path};
    if (Assignment::format().claims(path))
        return {Assignment::open(path), path};
    return isRecord(path) ? OpenRequest{recordfile::open(path), path} : ofLevel(path);
}

} // namespace warren
