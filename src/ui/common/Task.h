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
    /// Has a callback run on the GUI thread, unless the work has been cancelled by then.
    using Post = std::function<void(Callback)>;
    /// Runs on another thread, and returns what to do on the GUI thread when it is done.
    using Work = std::function<Callback(const Cancel&, const Post&)>;

    explicit Task(QObject* parent = nullptr);
    /// Cancels the work and waits for it.
    ~Task() override;

    /// Cancels any earlier work, without waiting for it.
    void start(Work work);
    /// As start() if the work is long. Otherwise it is done at once, and what it throws is thrown.
    void startIf(bool isLong, Work work);
    /// Nothing more is heard of the work.
    void cancel();
    bool isRunning() const { return current_ != nullptr; }

Q_SIGNALS:
    void runningChanged();
    /// The work threw. A ProgramError may say what is wrong with the code.
    void failed(const QString& message, const QList<warren::SourceNote>& diagnostics);
    void posted(QPrivateSignal);

private:
    void runNextPosted();

    std::shared_ptr<Cancel> current_;
    /// Callbacks cross threads here, and not in Qt's events, which ThreadSanitizer cannot follow.
    std::deque<Callback> posted_;
    std::mutex mutex_;
};

} // namespace warren
