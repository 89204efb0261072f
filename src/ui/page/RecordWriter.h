#pragma once

#include "core/Timeline.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace warren {

/// Saves games in the order asked.
class RecordWriter : public QObject {
public:
    /// Is given the reason for a failure, or else nothing.
    using Done = std::function<void(const QString& problem)>;

    RecordWriter() { pool_.setMaxThreadCount(1); }

    /// Saves the game as it is now: at once if it is short, and otherwise as writeLater() does.
    void write(const QString& path, const Timeline& timeline, const Done& done);
    /// The same, on another thread, so that no frame waits for the disk. `done` is called on this
    /// object's thread.
    void writeLater(const QString& path, const Timeline& timeline, const Done& done);
    bool isBusy() const { return pending_ > 0; }
    /// Waits until everything is written, and each `done` called.
    void finish();

private:
    int pending_ = 0;
    QThreadPool pool_; ///< Last, so that its end waits for the work before anything else goes.
};

} // namespace warren
