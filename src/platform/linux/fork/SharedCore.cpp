#include "platform/linux/fork/SharedCore.h"

#include <map>
#include <mutex>

namespace warren::platform {
namespace {

std::mutex coresMutex;
std::map<int, int> usersOfCore;

/// The core that a thread is pinned to, shared by all of that thread's SharedCore objects.
struct Pin {
    int holders = 0;
    int core = 0;
    cpu_set_t allowed{};
};
thread_local Pin pin;

} // namespace

SharedCore::SharedCore(const std::vector<pid_t>& threads) {
    if (pin.holders++ == 0) {
        pin.core = std::max(0, sched_getcpu());
        sched_getaffinity(0, sizeof pin.allowed, &pin.allowed);
        const std::lock_guard lock(coresMutex);
        for (int core = 0; core < CPU_SETSIZE; ++core)
            if (CPU_ISSET(core, &pin.allowed) && usersOfCore[core] < usersOfCore[pin.core])
                pin.core = core;
        ++usersOfCore[pin.core];
    }
    cpu_set_t only{};
    CPU_SET(pin.core, &only);
    sched_setaffinity(0, sizeof only, &only);
    for (const pid_t thread : threads)
        sched_setaffinity(thread, sizeof only, &only);
}

SharedCore::~SharedCore() {
    if (--pin.holders > 0)
        return;
    sched_setaffinity(0, sizeof pin.allowed, &pin.allowed);
    const std::lock_guard lock(coresMutex);
    --usersOfCore[pin.core];
}

} // namespace warren::platform
