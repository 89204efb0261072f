#pragma once

#include "platform/Process.h"

#include <map>
#include <sys/types.h>

namespace warren::platform {

/// Measures a process and its descendants through /proc.
class ProcessTree {
public:
    /// The first `uncounted` processes, from the root down, are a sandbox's and are left out.
    ProcessTree(pid_t root, int uncounted) : root_(root), uncounted_(uncounted) {}

    /// Finds the processes afresh, and counts what they use.
    Process::Usage scan();
    /// The CPU time of every process ever found, ended ones included.
    double cpuSeconds();
    /// The processes of the last scan, each after its parent.
    const std::vector<pid_t>& processes() const { return processes_; }

    const std::vector<pid_t>& threads() const { return threads_; }

private:
    pid_t root_;
    std::size_t uncounted_;
    std::vector<pid_t> processes_;
    std::vector<pid_t> threads_;
    std::map<pid_t, double> cpuOfLiving_;
    double cpuOfEnded_ = 0;
};

} // namespace warren::platform
