#pragma once

#include "platform/Process.h"

#include <map>
#include <sys/types.h>
#include <vector>

namespace warren::platform {

/// Measures a process and its descendants.
class ProcessTree {
public:
    /// The first `uncounted` processes from the root belong to the sandbox and are not measured.
    ProcessTree(pid_t root, int uncounted) : root_(root), uncounted_(uncounted) {}

    /// Walks the tree again, and returns what its processes use.
    Process::Usage scan();
    /// Returns the CPU time of every process found so far, including those that have ended.
    double cpuSeconds();
    /// Returns the processes found by the last scan(), parents first.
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
