#include "classroom/markbook/MarkbookStore.h"

#include "classroom/markbook/MarkbookJson.h"
#include "core/Settings.h"
#include "platform/System.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace warren {
namespace {

QByteArray sha1Of(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

/// Returns an empty digest if there is no such file.
QByteArray digestOfFile(const QString& path) {
    return QFileInfo(path).isFile() ? sha1Of(readFile(path, MarkbookStore::format().sizeLimit))
                                    : QByteArray();
}

/// The lock is not beside the marking, where a synchronised folder would copy it.
QString lockPathOf(const QString& path) {
    const QFileInfo file(path);
    const QString real = file.exists() ? file.canonicalFilePath()
                                       : file.dir().canonicalPath() + '/' + file.fileName();
    return platform::userFolder(QStandardPaths::RuntimeLocation) + "/warren-" +
           sha1Of(real.toUtf8()) + ".lock";
}

} // namespace

MarkbookStore::MarkbookStore(const QString& path)
    : path_(QFileInfo(path).absoluteFilePath()), lock_(lockPathOf(path_)) {
    lock_.setStaleLockTime(0);
    if (!lock_.tryLock(0) && lock_.error() == QLockFile::LockFailedError)
        throw InputError(Text::tr("%1 is open in another of Warren’s windows, or a command is "
                                  "grading it. Close it there first, or wait for the command.")
                             .arg(path));
    digest_ = digestOfFile(path_);
}

const JsonFormat& MarkbookStore::format() {
    static const JsonFormat format{
        "warren-marking", 2, "marking", Text::tr("marking"), 1024 * megabyte, upgradeMarking};
    return format;
}

Markbook MarkbookStore::read(const QString& path) {
    Markbook book;
    format().read(path, [&](const JsonFields& fields) { book = markbookFromJson(fields); });
    return book;
}

QString MarkbookStore::newPathFor(const Markbook& book) {
    const QString& title = book.assignment.title;
    const QString folder =
        platform::userFolder(QStandardPaths::DocumentsLocation) + "/Warren/Markings/";
    // The folder must exist for the lock to be named after its real path.
    QDir().mkpath(folder);
    return unusedPath(folder +
                          fileNameFor(title.isEmpty()
                                          ? withoutSuffix(QFileInfo(book.downloadPath).fileName())
                                          : title),
                      '.' + format().suffix);
}

QString MarkbookStore::pathContinuedBy(const Markbook& fresh) try {
    // Every Canvas download has the same name, so only the work in a download can tell.
    const QString path = settings::classMarking(digestOfDownload(fresh.downloadPath)).get();
    return QFileInfo(path).isFile() && read(path).isContinuedBy(fresh) ? path : QString();
} catch (const InputError&) {
    // A damaged marking is left as it is, and must not keep its class from being marked.
    return {};
}

void MarkbookStore::save(const Markbook& book, int revision) {
    const std::lock_guard guard(mutex_);
    if (revision <= savedRevision_)
        return;
    const QByteArray bytes =
        QJsonDocument(format().stamped(markbookToJson(book))).toJson(QJsonDocument::Compact);
    if (bytes.size() > format().sizeLimit)
        throw InputError(Text::tr("Cannot save %1: it is larger than the limit of %2 MB.")
                             .arg(path_, QString::number(format().sizeLimit / megabyte)));
    if (const QByteArray there = digestOfFile(path_); !there.isEmpty() && there != digest_)
        throw InputError(Text::tr("Cannot save %1: another program has changed it, and saving "
                                  "would erase that change.")
                             .arg(path_));
    writeFileAndFolder(path_, bytes);
    digest_ = sha1Of(bytes);
    savedRevision_ = revision;
}

void MarkbookStore::rememberFor(const QString& downloadPath) const {
    settings::classMarking(digestOfDownload(downloadPath)).set(path_);
}

QString digestOfDownload(const QString& path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    return sha1Of((real.isEmpty() ? path : real).toUtf8());
}

} // namespace warren
