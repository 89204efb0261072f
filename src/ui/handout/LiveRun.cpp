#include "ui/handout/LiveRun.h"

#include <condition_variable>

namespace warren {
namespace {

QStringList textsOf(const QList<SourceFile>& files) {
    QStringList texts;
    for (const SourceFile& file : files)
        texts.append(file.text);
    return texts;
}

} // namespace

/// Passes the user's input to the worker thread, and the run's events back.
class LiveRun::Inbox final : public RunObserver {
public:
    std::function<void(RunEvent)> onEvent;

    void see(RunEvent event) override { onEvent(std::move(event)); }

    QString await() override {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return isClosed_ || !lines_.isEmpty(); });
        if (isClosed_)
            throw Cancelled();
        return lines_.takeFirst();
    }

    /// Queues a line for await(). Passing nullopt closes the inbox, so that await() throws.
    void put(const std::optional<QString>& line) {
        const std::lock_guard lock(mutex_);
        isClosed_ = isClosed_ || !line;
        lines_.append(line.value_or(QString()));
        changed_.notify_one();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    QStringList lines_;
    bool isClosed_ = false;
};

LiveRun::LiveRun() {
    connect(&task_, &Task::failed, this, &LiveRun::failed);
}

LiveRun::~LiveRun() {
    stop();
}

void LiveRun::start(const Handout& handout, const QList<SourceFile>& files,
                    const Handout::Terms& terms) {
    stop();
    transcripts_ = transcriptsOf(files);
    code_ = textsOf(files);
    current_.clear();
    wasUsed_ = false;
    inbox_ = std::make_shared<Inbox>();
    task_.start([this, &handout, files, terms,
                 inbox = inbox_](const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        inbox->onEvent = [&](RunEvent each) {
            post([this, each = std::move(each)] { record(each); });
        };
        handout.perform(files, terms, *inbox, cancel);
        return [] {};
    });
}

void LiveRun::stop() {
    task_.cancel();
    if (inbox_)
        inbox_->put(std::nullopt);
}

void LiveRun::send(const QString& line) {
    if (!isRunning())
        return;
    wasUsed_ = true;
    inbox_->put(line);
}

void LiveRun::record(const RunEvent& each) {
    constexpr qsizetype longestTranscript = 200'000;
    if (current_.size() < longestTranscript) {
        if (each.kind != RunEvent::Kind::Printed && each.kind != RunEvent::Kind::Typed &&
            !each.transcript().isEmpty() && !current_.isEmpty() && !current_.endsWith('\n'))
            current_ += '\n';
        current_ += each.transcript();
        if (current_.size() >= longestTranscript)
            current_ += '\n' + tr("[The rest of this run is too long to keep.]") + '\n';
    }
    Q_EMIT happened(each);
}

QStringList LiveRun::transcriptsOf(const QList<SourceFile>& files) const {
    if (textsOf(files) != code_)
        return {};
    return wasUsed_ ? transcripts_ + QStringList(current_) : transcripts_;
}

} // namespace warren
