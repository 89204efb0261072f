#pragma once

#include "core/Cancel.h"
#include "core/Fault.h"
#include "platform/Process.h"

#include <QElapsedTimer>

namespace warren {

/// The time that a process may take over one piece of work.
struct TimeLimit {
    int cpuSeconds;
    int sleepSeconds; ///< With no thread running or waiting to run, which no busy machine causes.
    int wallSeconds;  ///< Within the other two, only a busy machine takes this long.
};

constexpr TimeLimit buildAllowance{30, 10, 300};
constexpr TimeLimit startAllowance{5, 5, 120};
constexpr TimeLimit gameAllowance{2, 3, 60};

/// The CPU time and sleep that all of one program's processes may have between them.
struct Budget {
    qint64 seconds;
    std::atomic<qint64> millisecondsUsed = 0;
};

/// Lines to and from a running process, with its limits enforced. Any method that waits throws
/// Cancelled on request, ProgramError if the computer or the budget gives out, or Broken, after
/// which the link is of no more use.
class ProcessChannel {
public:
    struct Broken {
        Fault fault;
    };

    /// Throws ProgramError if no process can be made. `budget` may be null.
    ProcessChannel(const platform::Launch& launch, const Cancel& cancel, Budget* budget = nullptr);

    /// Starts a new piece of work, with a new allowance of time and of printing.
    void allow(TimeLimit allowance);
    /// As Process::expectLockstep().
    void expectLockstep() { process_->expectLockstep(); }
    /// Text added here is sent while the link next waits.
    std::string& requests() { return requests_; }
    /// The next reply, without its line end. It lasts until the next call.
    std::string_view nextLine();
    /// Says that the last line was no reply to a request, and so earns no more time.
    void discountLine() { --repliesTaken_; }
    /// Stops the process, and throws Broken with the line that it had reached.
    [[noreturn]] void giveUp(Fault::Kind kind, const QString& message);
    /// The whole lines that it sent as it was stopped, before its last words.
    std::string takeParting() { return std::exchange(parting_, {}); }
    /// Waits for the process to end, and returns its exit status.
    int runToEnd();
    /// What it has printed since this was last called. Only the start of a long piece of work's is
    /// kept, and then a line that says so.
    QString takePrinted();

    /// Reads `FILE LINE MESSAGE`, as in a `fail` or `last` reply.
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
    std::string parting_;
    std::string printed_;
    std::size_t printedInAll_ = 0;

    TimeLimit allowance_{};
    QElapsedTimer clock_;
    qint64 millisecondsWatched_ = 0;
    qint64 repliesTaken_ = 0;
    double cpuCharged_ = 0;
    qint64 inspectedAt_ = 0;
    double cpuAtStart_ = 0;
    qint64 millisecondsAsleep_ = 0;
    int allowances_ = 0;
};

} // namespace warren
