#include "platform/linux/SharedCore.h"

#include <map>
#include <mutex>

namespace warren::platform {
namespace {

std::mutex coresMutex;
std::map<int, int> usersOfCore;

} // namespace

SharedCore::SharedCore(const std::vector<pid_t>& threads) : core_(std::max(0, sched_getcpu())) {
    sched_getaffinity(0, sizeof allowed_, &allowed_);
    const std::lock_guard lock(coresMutex);
    for (int core = 0; core < CPU_SETSIZE; ++core)
        if (CPU_ISSET(core, &allowed_) && usersOfCore[core] < usersOfCore[core_])
            core_ = core;
    ++usersOfCore[core_];
    cpu_set_t only{};
    CPU_SET(core_, &only);
    sched_setaffinity(0, sizeof only, &only);
    for (const pid_t thread : threads)
        sched_setaffinity(thread, sizeof only, &only);
}

SharedCore::~SharedCore() {
    sched_setaffinity(0, sizeof allowed_, &allowed_);
    const std::lock_guard lock(coresMutex);
    --usersOfCore[core_];
}

} // namespace warren::platform
