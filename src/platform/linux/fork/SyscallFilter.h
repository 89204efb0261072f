#pragma once

#include <linux/filter.h>
#include <vector>

namespace warren::platform {

/// The seccomp filter that goes with Landlock. It permits the system calls that computing, threads,
/// child processes and plain files need, and refuses what Landlock's first version does not govern.
class SyscallFilter {
public:
    /// Throws std::runtime_error if the filter cannot be compiled.
    SyscallFilter();

    /// Permanently filters this process and its descendants, which can then signal only this
    /// process and its group. Makes only system calls. Returns false, with errno set, on failure.
    bool install() const;

private:
    std::vector<sock_filter> instructions_;
};

} // namespace warren::platform
