#pragma once

#include "core/Timeline.h"

#include <QObject>

#include <deque>
#include <functional>
#include <future>

namespace warren {

/// Saves games in the order asked.
class RecordWriter : public QObject {
    Q_OBJECT

public:
    /// Is given the reason for a failure, or else nothing.
    using Done = std::function<void(const QString& problem)>;

    RecordWriter();

    /// Saves the game as it is now: at once if it is short, and otherwise as writeLater() does.
    void write(const QString& path, const Timeline& timeline, const Done& done);
    /// The same, on another thread, so that no frame waits for the disk. `done` is called on this
    /// object's thread.
    void writeLater(const QString& path, const Timeline& timeline, const Done& done);
    bool isBusy() const { return !pending_.empty(); }
    /// Waits until everything is written, and each `done` called.
    void finish();

Q_SIGNALS:
    void written(QPrivateSignal);

private:
    /// Unlike Qt's pools and events, a future is something that ThreadSanitizer can follow.
    struct Save {
        std::shared_future<QString> problem;
        Done done;
    };

    void reportNext();

    std::deque<Save> pending_; ///< Its end waits for them.
};

} // namespace warren
