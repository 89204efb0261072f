#pragma once

#include "core/Timeline.h"

#include <QObject>

#include <deque>
#include <functional>
#include <future>

namespace warren {

/// Writes games to files, in the order requested.
class RecordWriter : public QObject {
    Q_OBJECT

public:
    /// Receives the reason for a failure, or an empty string on success.
    using Done = std::function<void(const QString& problem)>;

    RecordWriter();

    /// Saves a short, untraced game at once if the writer is idle, and otherwise calls
    /// writeLater().
    void write(const QString& path, const Timeline& timeline, const Done& done);
    /// Saves a copy of the game on another thread. `done` is called on this object's thread.
    void writeLater(const QString& path, const Timeline& timeline, const Done& done);
    bool isBusy() const { return !pending_.empty(); }
    /// Waits until every game has been written and every `done` has been called.
    void finish();

Q_SIGNALS:
    void written(QPrivateSignal);

private:
    /// A future is used because ThreadSanitizer cannot follow Qt's thread pools and events.
    struct Save {
        std::shared_future<QString> problem;
        Done done;
    };

    void reportNext();

    std::deque<Save> pending_; ///< Destroying a future waits for its write.
};

} // namespace warren
