#include "ui/Opening.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "programs/find/Unpacker.h"
#include "programs/languages/Language.h"

#include <QFileInfo>

namespace warren {
namespace {

bool isRecord(const QString& path) {
    QFile file(path);
    return path.endsWith(".warren") ||
           (file.open(QIODevice::ReadOnly) && decodeText(file.read(64)).trimmed().startsWith('{'));
}

Opening ofLevel(const QString& path) {
    try {
        return {catalog::boardInFile(path), path};
    } catch (const InputError& error) {
        const QString text = decodeText(readFile(path, megabyte));
        try {
            catalog::gameOf({path, text + '\n'}).read(LevelText(text), GameType::Reading::Draft);
        } catch (const InputError& worse) {
            throw worse.in(path);
        }
        return {Opening::Draft{path, text, error.message()}, path};
    }
}

} // namespace

bool Opening::isLong(const QString& argument) {
    return recordfile::isLong(argument) && isRecord(argument);
}

Opening Opening::of(const QString& argument) {
    const QFileInfo file(argument);
    const QString path = file.absoluteFilePath();
    if (!file.exists() || (file.isDir() && catalog::isGame(argument)))
        return {catalog::boardNamed(argument)};
    if (file.isDir() || Unpacker::isArchive(path))
        return {Class{path}, path};
    if (languageOfFile(path)) {
        readFile(path, sourceFileLimit);
        return {Program{path}, path};
    }
    return isRecord(path) ? Opening{recordfile::open(path), path} : ofLevel(path);
}

} // namespace warren
