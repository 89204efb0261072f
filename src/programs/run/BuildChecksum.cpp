#include "programs/run/BuildChecksum.h"

#include "core/Files.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace warren {
namespace {

constexpr auto buildChecksumFile = "/.checksum";

/// The checksum covers the build's name, so that one build cannot pass for another.
QByteArray checksumOfBuild(const QString& folder, const QString& name) {
    QStringList paths;
    for (QDirIterator entries(folder, QDir::Files | QDir::Hidden | QDir::System,
                              QDirIterator::Subdirectories);
         entries.hasNext();)
        paths.append(entries.next());
    paths.removeOne(folder + buildChecksumFile);
    paths.sort();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(name.toUtf8());
    for (const QString& path : std::as_const(paths)) {
        const QFileInfo info(path);
        const QStringList heading{path.mid(folder.size()), QString::number(info.size()),
                                  info.isExecutable() ? "x" : "-"};
        hash.addData(heading.join(QChar(0)).toUtf8());
        if (QFile file(path); info.isFile() && file.open(QIODevice::ReadOnly))
            hash.addData(&file);
    }
    return hash.result().toHex();
}

} // namespace

void writeBuildChecksum(const QString& draft, const QString& name) {
    writeScratchFile(draft + buildChecksumFile, checksumOfBuild(draft, name));
}

bool isBuildIntact(const QString& folder) {
    QFile stored(folder + buildChecksumFile);
    return stored.open(QIODevice::ReadOnly) &&
           stored.readLine() == checksumOfBuild(folder, QFileInfo(folder).fileName());
}

} // namespace warren
