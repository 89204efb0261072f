#pragma once

#include "grading/handout/Handout.h"
#include "ui/common/Task.h"

namespace warren {

/// A student's code running on another thread, with the user as its audience. It keeps a
/// transcript of each run in which the user did something.
class LiveRun : public QObject {
    Q_OBJECT

public:
    LiveRun();
    ~LiveRun() override;
    Q_DISABLE_COPY_MOVE(LiveRun)

    /// Stops any earlier run. Its transcripts are dropped if the code is not the same.
    void start(const Handout& handout, const QList<SourceFile>& files, const Handout::Terms& terms);
    void stop();
    bool isRunning() const { return task_.isRunning(); }
    /// A typed line, or the name of a method. It waits its turn.
    void send(const QString& line);
    /// Those of this code.
    QStringList transcriptsOf(const QList<SourceFile>& files) const;

Q_SIGNALS:
    void event(const warren::RunEvent& event);
    void failed(const QString& message);

private:
    class Inbox;

    void record(const RunEvent& each);

    Task task_;
    std::shared_ptr<Inbox> inbox_;
    QStringList code_;
    QStringList transcripts_;
    QString current_;
    bool wasUsed_ = false;
};

} // namespace warren
