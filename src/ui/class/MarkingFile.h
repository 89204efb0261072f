#pragma once

#include "classroom/Markbook.h"
#include "ui/common/Task.h"

#include <QLockFile>
#include <QTimer>

namespace warren {

/// Keeps a marking's file up to date without holding up the window, and keeps other windows out
/// of it.
class MarkingFile : public QObject {
    Q_OBJECT

public:
    /// Throws InputError if another window has the file.
    explicit MarkingFile(QString path);

    /// Where a new marking with this name goes. Nothing is there yet.
    static QString newPathFor(const QString& name);

    const QString& path() const { return path_; }
    bool isSaved() const { return disk_->written == revision_; }
    /// Saves it soon.
    void keep(const Markbook& book);
    /// Saves now whatever is not saved yet. Throws InputError.
    void flush();

Q_SIGNALS:
    void saved();
    void failed(const QString& message);

private:
    /// Shared with the thread that writes.
    struct Disk {
        std::mutex mutex;
        std::atomic<int> written = 0;

        /// An older revision never replaces a newer.
        void write(const Markbook& book, int revision, const QString& path);
    };

    void startSaving();

    QString path_;
    QLockFile lock_;
    Markbook book_;
    int revision_ = 0;
    std::shared_ptr<Disk> disk_ = std::make_shared<Disk>();
    QTimer timer_;
    Task writer_;
};

} // namespace warren
