#include "core/Files.h"

#include "core/InputError.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>
#include <filesystem>

namespace warren {

QByteArray readFile(const QString& path, qint64 limit) {
    if (QFileInfo(path).isDir())
        throw InputError(Text::tr("%1 is a folder, not a file.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Text::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    QByteArray bytes;
    // Pipes and devices have no size to ask for.
    while (std::max<qint64>(file.size(), bytes.size()) <= limit) {
        const QByteArray more = file.read(megabyte / 16);
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw InputError(Text::tr("%1 is larger than the limit of %2 MB.")
                         .arg(path, QString::number(limit / megabyte)));
}

QMap<QString, QByteArray> filesWithin(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        files[QDir(folder).relativeFilePath(path)] = readFile(path, megabyte);
    }
    return files;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    // Windows cannot replace a file while a file watcher or a virus scanner has the file open.
    constexpr int mostTries = 20;
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        // commit() alone overlooks a failure to write the last buffer.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
            file.commit())
            return;
        if (file.error() != QFileDevice::RenameError || tries == mostTries)
            throw InputError(Text::tr("Cannot save %1: %2.").arg(path, file.errorString()));
        QThread::msleep(25);
    }
}

void writeScratchFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw InputError(Text::tr("Cannot save %1: %2.").arg(path, file.errorString()));
}

void writeFileAndFolder(const QString& path, const QByteArray& bytes) {
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder))
        throw InputError(Text::tr("Cannot make the folder %1.").arg(folder));
    writeFile(path, bytes);
}

void checkMayReplace(const QString& path, const QStringList& inputs,
                     const std::function<bool(const QString&)>& isSameKind) {
    const QFileInfo there(path);
    if (!there.isFile() || there.size() == 0)
        return;
    for (const QString& input : inputs)
        if (std::error_code ignored; std::filesystem::equivalent(
                there.filesystemFilePath(), QFileInfo(input).filesystemFilePath(), ignored))
            throw InputError(
                Text::tr(
                    "Saving as %1 would replace %2, which this is made from. Choose another name.")
                    .arg(path, input));
    const QString real = there.canonicalFilePath();
    if (isSameKind ? !isSameKind(real)
                   : QFileInfo(real).suffix().compare(there.suffix(), Qt::CaseInsensitive) != 0)
        throw InputError(
            Text::tr("Saving as %1 would replace a file of another kind. Choose another name.")
                .arg(path));
}

QString decodeBytes(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless)(bytes);
}

QString decodeText(const QByteArray& bytes) {
    return decodeBytes(bytes).replace("\r\n", "\n").replace('\r', '\n');
}

QString resourceText(const QString& name) {
    return QString::fromUtf8(readFile(":/" + name, megabyte));
}

} // namespace warren
