#pragma once

#include "core/Inbox.h"
#include "grading/handout/Handout.h"
#include "ui/common/Task.h"

namespace warren {

/// Runs a student's code interactively on another thread, and keeps a transcript of each run in
/// which the user gave some input.
class LiveRun : public QObject {
    Q_OBJECT

public:
    LiveRun();
    ~LiveRun() override;
    Q_DISABLE_COPY_MOVE(LiveRun)

    /// Stops any earlier run first. Earlier transcripts are dropped if the code has changed.
    void start(const Handout& handout, const QList<SourceFile>& files, const Handout::Terms& terms);
    void stop();
    bool isRunning() const { return task_.isRunning(); }
    /// Queues a typed line, or the name of a method to call, until the program asks for input.
    void send(const QString& line);
    /// Returns the transcripts, or none if `files` is not the code that was last run.
    QStringList transcriptsOf(const QList<SourceFile>& files) const;

Q_SIGNALS:
    void happened(const warren::RunEvent& event);
    void failed(const QString& message, const QList<warren::SourceNote>& errors);

private:
    void record(const RunEvent& each);

    Task task_;
    std::shared_ptr<Inbox<QString>> inbox_;
    QStringList code_;
    QStringList transcripts_;
    QString current_;
    bool wasUsed_ = false;
};

} // namespace warren
