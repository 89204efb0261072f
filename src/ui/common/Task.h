#pragma once

#include "core/Cancel.h"
#include "programs/languages/ProgramError.h"

#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace warren {

/// Runs one piece of work at a time away from the GUI thread.
class Task : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void()>;
    /// Queues a callback for the GUI thread. The callback is skipped if the work is cancelled.
    using Post = std::function<void(Callback)>;
    /// Runs on a worker thread, and returns the callback to run on the GUI thread afterwards.
    using Work = std::function<Callback(const Cancel&, const Post&)>;

    explicit Task(QObject* parent = nullptr);
    /// Cancels the work and waits for it.
    ~Task() override;

    /// Cancels any earlier work, without waiting for it.
    void start(Work work);
    /// Calls start() if `isLong`. Otherwise runs the work on this thread and lets exceptions out.
    void startIf(bool isLong, Work work);
    /// Requests cancellation without waiting. None of the work's callbacks will run afterwards.
    void cancel();
    bool isRunning() const { return current_ != nullptr; }

Q_SIGNALS:
    void runningChanged();
    /// Emitted when the work throws. `diagnostics` is empty unless the error is a ProgramError.
    void failed(const QString& message, const QList<warren::SourceNote>& diagnostics);
    void posted(QPrivateSignal);

private:
    void runNextPosted();

    std::shared_ptr<Cancel> current_;
    /// Callbacks cross threads in this queue, because ThreadSanitizer cannot follow Qt's events.
    std::deque<Callback> posted_;
    std::mutex mutex_;
};

} // namespace warren
