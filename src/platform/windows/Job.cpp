#include "platform/windows/Job.h"

#include "core/Files.h"

#include <psapi.h>
#include <winternl.h>

#include <algorithm>
#include <array>
#include <span>

// Wine ignores a job's limits, keeps no accounting for it, and does not report thread states. So
// the usage that ProcessChannel limits is measured here, in ways that work on Windows and Wine.

namespace warren::platform {
namespace {

constexpr SIZE_T jobMemoryLimit = 2048 * megabyte;
constexpr DWORD processLimit = 256;
constexpr double secondsInATick = 1e-7;
constexpr ULONG unknownState = 0;
constexpr ULONG endedState = 4;
constexpr ULONG waitingState = 5;

double secondsIn(FILETIME time) {
    return secondsInATick *
           static_cast<double>((quint64{time.dwHighDateTime} << 32U) | time.dwLowDateTime);
}

qint64 memoryOf(DWORD id) {
    const Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id));
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(process.get(), &counters, sizeof counters);
    return static_cast<qint64>(std::max(counters.WorkingSetSize, counters.PagefileUsage));
}

/// Returns the threads of `processes`. `list` is a reusable buffer for the system's process list.
std::vector<SYSTEM_THREAD_INFORMATION> threadsOf(const std::vector<DWORD>& processes,
                                                 std::vector<std::byte>& list) {
    for (ULONG needed = 0;
         NtQuerySystemInformation(SystemProcessInformation, list.data(),
                                  static_cast<ULONG>(list.size()), &needed) < 0;) {
        if (needed <= list.size())
            return {};
        list.resize(std::size_t{2} * needed);
    }
    std::vector<SYSTEM_THREAD_INFORMATION> threads;
    for (const std::byte* at = list.data();;) {
        const auto* process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(at);
        const auto* first = reinterpret_cast<const SYSTEM_THREAD_INFORMATION*>(process + 1);
        if (std::ranges::count(processes, HandleToULong(process->UniqueProcessId)) > 0)
            threads.insert(threads.end(), first, first + process->NumberOfThreads);
        if (process->NextEntryOffset == 0)
            return threads;
        at += process->NextEntryOffset;
    }
}

} // namespace

Job::Job() : job_(opened(CreateJobObjectW(nullptr, nullptr))) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
        JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    limits.BasicLimitInformation.ActiveProcessLimit = processLimit;
    limits.JobMemoryLimit = jobMemoryLimit;
    require(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits) != FALSE);
}

bool Job::add(HANDLE process) {
    return AssignProcessToJobObject(job_.get(), process) != FALSE;
}

void Job::end() {
    constexpr DWORD patienceMilliseconds = 2000;
    std::vector<Handle> ending;
    for (const DWORD id : processes())
        ending.emplace_back(OpenProcess(SYNCHRONIZE, FALSE, id));
    TerminateJobObject(job_.get(), killedStatus);
    for (const Handle& process : ending)
        WaitForSingleObject(process.get(), patienceMilliseconds);
}

std::vector<DWORD> Job::processes() const {
    // This is JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for the IDs.
    struct {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, processLimit> ids;
    } list{};
    QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<DWORD> ids;
    for (const ULONG_PTR id : std::span(list.ids).first(list.listed))
        ids.push_back(static_cast<DWORD>(id));
    return ids;
}

Process::Usage Job::usage() {
    Process::Usage usage;
    const std::vector<DWORD> ids = processes();
    for (const DWORD id : ids)
        usage.memory += memoryOf(id);
    std::map<DWORD, Thread> ended = std::exchange(threads_, {});
    bool areStatesKnown = false;
    for (const SYSTEM_THREAD_INFORMATION& thread : threadsOf(ids, systemList_)) {
        const DWORD id = HandleToULong(thread.ClientId.UniqueThread);
        if (!threads_.insert(ended.extract(id)).inserted)
            threads_[id].handle.reset(OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, id));
        ++usage.threads;
        const ULONG state = thread.ThreadState;
        areStatesKnown = areStatesKnown || state != unknownState;
        usage.isAwake = usage.isAwake || (state != waitingState && state != endedState);
    }
    for (const auto& [id, thread] : ended)
        cpuOfEnded_ += thread.cpuSeconds;
    countIsFresh_ = QDeadlineTimer();
    usage.cpuSeconds = cpuSeconds();
    if (!areStatesKnown)
        usage.isAwake = !hasJustRun_.hasExpired();
    return usage;
}

double Job::cpuSeconds() {
    // The clocks that are read here move in steps at least this long.
    constexpr std::chrono::milliseconds step(10);
    constexpr std::chrono::milliseconds longestWaitForACore(250);
    if (!countIsFresh_.hasExpired())
        return cpuSeconds_;
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts{};
    QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &accounts,
                              sizeof accounts, nullptr);
    const LONGLONG ticks = accounts.TotalUserTime.QuadPart + accounts.TotalKernelTime.QuadPart;
    const double seconds =
        ticks > 0 ? secondsInATick * static_cast<double>(ticks) : cpuSecondsOfThreads();
    if (seconds > cpuSeconds_) {
        cpuSeconds_ = seconds;
        hasJustRun_.setRemainingTime(longestWaitForACore);
    }
    countIsFresh_.setRemainingTime(step);
    return cpuSeconds_;
}

double Job::cpuSecondsOfThreads() {
    double seconds = cpuOfEnded_;
    for (auto& [id, thread] : threads_) {
        FILETIME unused{};
        FILETIME kernel{};
        FILETIME user{};
        GetThreadTimes(thread.handle.get(), &unused, &unused, &kernel, &user);
        thread.cpuSeconds = std::max(thread.cpuSeconds, secondsIn(kernel) + secondsIn(user));
        seconds += thread.cpuSeconds;
    }
    return seconds;
}

} // namespace warren::platform
