#include "platform/posix/ProcessTree.h"

#include "platform/posix/ProcessInfo.h"

namespace warren::platform {

Process::Usage ProcessTree::scan() {
    constexpr int mostThreadsToCount = 512;
    Process::Usage usage;
    std::vector<pid_t> found{root_};
    processes_.clear();
    threads_.clear();
    for (std::size_t next = 0; next < found.size() && usage.threads < mostThreadsToCount; ++next) {
        const pid_t process = found[next];
        const ProcessInfo info = ProcessInfo::of(process);
        found.insert(found.end(), info.children.begin(), info.children.end());
        if (next < uncounted_)
            continue;
        processes_.push_back(process);
        threads_.insert(threads_.end(), info.threads.begin(), info.threads.end());
        cpuOfLiving_.try_emplace(process, 0);
        usage.memory += info.memory;
        usage.threads += info.threadCount;
        usage.isAwake = usage.isAwake || info.isAwake;
    }
    usage.cpuSeconds = cpuSeconds();
    return usage;
}

double ProcessTree::cpuSeconds() {
    double living = 0;
    for (auto entry = cpuOfLiving_.begin(); entry != cpuOfLiving_.end();) {
        if (const auto seconds = ProcessInfo::cpuSecondsOf(entry->first)) {
            entry->second = *seconds;
            living += entry->second;
            ++entry;
        } else {
            cpuOfEnded_ += entry->second;
            entry = cpuOfLiving_.erase(entry);
        }
    }
    return living + cpuOfEnded_;
}

} // namespace warren::platform
