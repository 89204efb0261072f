#include "ui/handout/LiveRun.h"

namespace warren {
namespace {

QStringList textsOf(const QList<SourceFile>& files) {
    QStringList texts;
    for (const SourceFile& file : files)
        texts.append(file.text);
    return texts;
}

/// Passes the user's input to the worker thread, and the run's events back.
class InboxObserver final : public RunObserver {
public:
    InboxObserver(Inbox<QString>& inbox, std::function<void(RunEvent)> onEvent)
        : inbox_(inbox), onEvent_(std::move(onEvent)) {}

    void see(RunEvent event) override { onEvent_(std::move(event)); }

    QString await() override {
        if (const auto line = inbox_.take())
            return *line;
        throw Cancelled();
    }

private:
    Inbox<QString>& inbox_;
    std::function<void(RunEvent)> onEvent_;
};

} // namespace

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
    inbox_ = std::make_shared<Inbox<QString>>();
    task_.start([this, &handout, files, terms,
                 inbox = inbox_](const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        InboxObserver observer(
            *inbox, [&](RunEvent each) { post([this, each = std::move(each)] { record(each); }); });
        handout.perform(files, terms, observer, cancel);
        return [] {};
    });
}

void LiveRun::stop() {
    task_.cancel();
    if (inbox_)
        inbox_->close();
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
