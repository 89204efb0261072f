#pragma once

#include <QtGlobal>

#include <sched.h>
#include <vector>

namespace warren::platform {

/// Pins the calling thread, for this object's lifetime, and `threads` to the core with the fewest
/// pinned callers. All objects created by one thread use the same core.
class SharedCore {
public:
    explicit SharedCore(const std::vector<pid_t>& threads);
    ~SharedCore();
    Q_DISABLE_COPY_MOVE(SharedCore)
};

} // namespace warren::platform
