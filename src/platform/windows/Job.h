#pragma once

#include "platform/Process.h"
#include "platform/windows/Handle.h"

#include <QDeadlineTimer>

#include <map>
#include <vector>

namespace warren::platform {

/// A Windows job object: a process and its descendants, which end with this object or with Warren.
class Job {
public:
    /// The exit status of a killed process, the same as for SIGKILL on Linux.
    static constexpr UINT killedStatus = 128 + 9;

    Job();
    ~Job() { end(); }
    Q_DISABLE_COPY_MOVE(Job)

    bool add(HANDLE process);
    /// Kills every process, and waits until their files are released.
    void end();

    /// These implement Process::usage() and Process::cpuSeconds().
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
