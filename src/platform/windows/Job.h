#pragma once

#include "platform/Process.h"
#include "platform/windows/Handle.h"

#include <QDeadlineTimer>

#include <map>
#include <vector>

namespace warren::platform {

/// A process and all that it starts. They end with this object, or with Warren however it ends.
class Job {
public:
    /// The exit status of a process that is ended, as on Linux.
    static constexpr UINT killedStatus = 128 + 9;

    Job();
    ~Job() { end(); }
    Q_DISABLE_COPY_MOVE(Job)

    bool add(HANDLE process);
    /// Ends them all, and waits until they have let go of their files.
    void end();

    /// As Process::usage() and Process::cpuSeconds().
    Process::Usage usage();
    double cpuSeconds();

private:
    struct Thread {
        Handle handle;
        double cpuSeconds = 0;
    };

    std::vector<DWORD> processes() const;
    double cpuSecondsOfThreads();

    Handle job_;
    std::vector<std::byte> systemList_;
    std::map<DWORD, Thread> threads_;
    double cpuOfEnded_ = 0;
    double cpuSeconds_ = 0;
    QDeadlineTimer countIsFresh_;
    QDeadlineTimer hasJustRun_;
};

} // namespace warren::platform
