#include "grading/batch/CachedResult.h"

#include "core/InputError.h"
#include "programs/run/Program.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

#include <mutex>

namespace warren {
namespace {

void forgetOldResults(const QDir& folder) {
    qint64 bytes = 0;
    for (const QFileInfo& result : folder.entryInfoList(QDir::Files, QDir::Time))
        if ((bytes += result.size()) > CachedResult::mostBytes)
            QFile::remove(result.filePath());
}

/// An entry is this line and then its JSON. The line covers the entry's name, so that one entry
/// cannot pass for another.
QByteArray checksumLineOf(const QString& path, const QByteArray& json) {
    const QByteArray name = QFileInfo(path).fileName().toUtf8();
    return QCryptographicHash::hash(name + json, QCryptographicHash::Sha256).toHex() + '\n';
}

} // namespace

CachedResult::CachedResult(const Batch& batch, bool confined, const QStringList& players) {
    QStringList key{WARREN_VERSION,
                    batch.idOf(0),
                    QString::number(batch.games),
                    QString::number(batch.listedGames),
                    QString::number(static_cast<int>(batch.efficiency)),
                    QString::number(batch.practiceGames),
                    confined ? "c" : ""};
    key << batch.game->scoring().terms().causes;
    for (const Board& level : batch.levels)
        key << level.id << level.level;
    key << players;
    path_ =
        cacheFolder("grades") + '/' +
        QCryptographicHash::hash(key.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256).toHex();
}

QStringList CachedResult::keyOf(const Source& source) {
    QStringList key{source.className, QString::number(source.files.size())};
    for (const SourceFile& file : source.files)
        key << file.path << file.place << file.text;
    return key;
}

QStringList CachedResult::keyOf(const ComputerPlayer& player) {
    const Program* program = player.program();
    return program != nullptr && program->source ? keyOf(*program->source)
                                                 : QStringList(player.name());
}

QJsonObject CachedResult::read() const {
    QFile file(path_);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return {};
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    const QByteArray checksum = file.readLine(megabyte);
    const QByteArray json = file.read(std::min(file.size(), mostBytes));
    return checksum == checksumLineOf(path_, json) ? QJsonDocument::fromJson(json).object()
                                                   : QJsonObject();
}

void CachedResult::write(const QJsonObject& json) const {
    static std::once_flag once;
    std::call_once(once, forgetOldResults, QFileInfo(path_).dir());
    const QByteArray bytes = QJsonDocument(json).toJson(QJsonDocument::Compact);
    try {
        writeFileAndFolder(path_, checksumLineOf(path_, bytes) + bytes);
    } catch (const InputError&) {
        return;
    }
}

} // namespace warren
