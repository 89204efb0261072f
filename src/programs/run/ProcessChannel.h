#pragma once

#include "core/Cancel.h"
#include "core/Fault.h"
#include "platform/Process.h"

#include <QElapsedTimer>

namespace warren {

/// The time that a process may spend on one task, such as a build or a game.
struct TimeLimit {
    int cpuSeconds;
    int sleepSeconds; ///< Time with no runnable thread, which a busy machine cannot cause.
    int wallSeconds;  ///< Only a busy machine reaches this limit before the other two.
};

constexpr TimeLimit buildTimeLimit{30, 10, 300};
constexpr TimeLimit startTimeLimit{5, 5, 120};
constexpr TimeLimit gameTimeLimit{2, 3, 60};

/// The total of CPU time and sleep that all of one program's processes may use.
struct Budget {
    qint64 seconds;
    std::atomic<qint64> millisecondsUsed = 0;
};

/// Exchanges lines with a child process, and enforces its limits. A method that waits may throw
/// Cancelled, ProgramError (the computer failed or the budget ran out) or Broken.
class ProcessChannel {
public:
    /// The program crashed, broke the protocol or passed a limit. The channel is then unusable.
    struct Broken {
        Fault fault;
    };

    /// Throws ProgramError if the process cannot be started. `budget` may be null.
    ProcessChannel(const platform::Launch& launch, const Cancel& cancel, Budget* budget = nullptr);

    /// Starts a new task, with new limits on time and on output.
    void resetLimits(TimeLimit limit);
    void expectLockstep() { process_->expectLockstep(); }
    /// Text appended to this buffer is sent when the channel next waits.
    std::string& requests() { return requests_; }
    /// Waits for the next reply, and returns it without its line end, valid until the next call.
    std::string_view nextLine();
    /// Marks the last line as not a reply to a request, so that it earns no extra time.
    void discountLine() { --repliesTaken_; }
    /// Stops the process, and throws Broken with the line that it had reached.
    [[noreturn]] void terminate(Fault::Kind kind, const QString& message);
    /// Returns the unread lines that the process sent before its `last` message, after terminate().
    std::string takeFinalLines() { return std::exchange(finalLines_, {}); }
    /// Waits for the process to end, and returns its exit status.
    int runToEnd();
    /// Returns the output since the last call. A task's long output is truncated, with a notice.
    QString takePrinted();

    /// Parses the `FILE LINE MESSAGE` of a `fail` or `last` reply.
    static Fault faultIn(std::string_view words, Fault::Kind kind);

private:
    bool wait();
    void inspect(bool isOwingReply);
    void charge(double cpuSeconds, qint64 millisecondsAsleep);
    bool exchange(int milliseconds);

    std::unique_ptr<platform::Process> process_;
    const Cancel& cancel_;
    Budget* budget_;
    std::string requests_;
    std::string replies_;
    std::size_t repliesRead_ = 0;
    std::string finalLines_;
    std::string printed_;
    std::size_t printedInAll_ = 0;

    TimeLimit limit_{};
    QElapsedTimer clock_;
    qint64 millisecondsWatched_ = 0;
    qint64 repliesTaken_ = 0;
    double cpuCharged_ = 0;
    qint64 inspectedAt_ = 0;
    double cpuAtStart_ = 0;
    qint64 millisecondsAsleep_ = 0;
    int taskCount_ = 0;
};

} // namespace warren
