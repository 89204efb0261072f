#pragma once

#include <QtGlobal>

#include <optional>
#include <sys/types.h>
#include <vector>

namespace warren::platform {

/// What the system says about one process at one moment. POSIX has no way to ask, so Linux and
/// macOS each implement this. It is empty for a process that has ended.
struct ProcessInfo {
    std::vector<pid_t> children;
    qint64 memory = 0;
    int threadCount = 0;
    std::vector<pid_t> threads; ///< Is empty where threads have no process IDs.
    bool isAwake = false;

    static ProcessInfo of(pid_t process);
    /// Returns nullopt if the process has ended.
    static std::optional<double> cpuSecondsOf(pid_t process);
};

} // namespace warren::platform
