#pragma once

#include <QtGlobal>

#include <sched.h>
#include <vector>

namespace warren::platform {

/// Keeps this thread, while the object lasts, and some others on one core: the one that the
/// fewest such threads have. Several objects of one thread share its core.
class SharedCore {
public:
    explicit SharedCore(const std::vector<pid_t>& threads);
    ~SharedCore();
    Q_DISABLE_COPY_MOVE(SharedCore)
};

} // namespace warren::platform
