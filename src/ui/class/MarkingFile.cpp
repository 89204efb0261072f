#include "ui/class/MarkingFile.h"

#include "core/InputError.h"
#include "core/TextFile.h"
#include "platform/System.h"
#include "ui/common/Store.h"

#include <QDir>
#include <QStandardPaths>

namespace warren {
namespace {

/// Not beside the marking, where a shared drive would copy it.
QString lockPathOf(const QString& path) {
    const QFileInfo file(path);
    const QString real = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    return platform::userFolder(QStandardPaths::RuntimeLocation) + "/warren-" +
           store::digestOf(real.toUtf8()) + ".lock";
}

} // namespace

MarkingFile::MarkingFile(QString path) : path_(std::move(path)), lock_(lockPathOf(path_)) {
    constexpr int pause = 500;
    lock_.setStaleLockTime(0);
    if (!lock_.tryLock(0) && lock_.error() == QLockFile::LockFailedError)
        throw InputError(
            tr("%1 is open in another of Warren’s windows. Close it there first.").arg(path_));
    timer_.setSingleShot(true);
    timer_.setInterval(pause);
    connect(&timer_, &QTimer::timeout, this, &MarkingFile::startSaving);
    connect(&writer_, &Task::failed, this,
            [this](const QString& message) { Q_EMIT failed(message); });
}

QString MarkingFile::newPathFor(const QString& name) {
    return unusedPath(platform::userFolder(QStandardPaths::DocumentsLocation) +
                      "/Warren/Markings/" + fileNameFor(name) + '.' + Markbook::format().suffix);
}

void MarkingFile::Disk::write(const Markbook& book, int revision, const QString& path) {
    const std::lock_guard guard(mutex);
    if (revision <= written)
        return;
    book.save(path);
    written = revision;
}

void MarkingFile::keep(const Markbook& book) {
    book_ = book;
    ++revision_;
    if (!timer_.isActive())
        timer_.start();
}

void MarkingFile::startSaving() {
    if (writer_.isRunning()) {
        timer_.start();
        return;
    }
    writer_.start([this, disk = disk_, book = book_, revision = revision_,
                   path = path_](const Cancel&, const Task::Post&) -> Task::Callback {
        disk->write(book, revision, path);
        return [this] { Q_EMIT saved(); };
    });
}

void MarkingFile::flush() {
    timer_.stop();
    disk_->write(book_, revision_, path_);
    Q_EMIT saved();
}

} // namespace warren
