#include "platform/posix/ProcessInfo.h"

#include <libproc.h>
#include <mach/mach_time.h>

namespace warren::platform {
namespace {

std::optional<proc_taskinfo> taskOf(pid_t process) {
    proc_taskinfo task{};
    if (proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) !=
        static_cast<int>(sizeof task))
        return std::nullopt;
    return task;
}

} // namespace

ProcessInfo ProcessInfo::of(pid_t process) {
    constexpr int mostChildren = 1024;
    ProcessInfo info;
    info.children.resize(mostChildren);
    const int bytes =
        proc_listpids(PROC_PPID_ONLY, process, info.children.data(), mostChildren * sizeof(pid_t));
    info.children.resize(std::max(0, bytes) / sizeof(pid_t));
    std::erase(info.children, 0);
    if (const auto task = taskOf(process)) {
        // The footprint includes compressed pages, which the resident size leaves out.
        rusage_info_v0 usage{};
        proc_pid_rusage(process, RUSAGE_INFO_V0, reinterpret_cast<rusage_info_t*>(&usage));
        info.memory =
            static_cast<qint64>(std::max(task->pti_resident_size, usage.ri_phys_footprint));
        info.threadCount = task->pti_threadnum;
        info.isAwake = task->pti_numrunning > 0;
    }
    return info;
}

std::optional<double> ProcessInfo::cpuSecondsOf(pid_t process) {
    const auto task = taskOf(process);
    if (!task)
        return std::nullopt;
    // The times are in ticks, which are not nanoseconds on Apple silicon.
    mach_timebase_info_data_t tick{};
    mach_timebase_info(&tick);
    return static_cast<double>(task->pti_total_user + task->pti_total_system) * tick.numer /
           tick.denom * 1e-9;
}

} // namespace warren::platform
