#include "platform/linux/fork/Supervisor.h"

#include "platform/linux/fork/ScratchFolder.h"
#include "platform/posix/Child.h"
#include "platform/posix/PosixSandbox.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <string_view>
#include <sys/prctl.h>
#include <tuple>
#include <unistd.h>

// The supervisor is forked from a multithreaded program, so this file may only make system calls.
namespace warren::platform {
namespace {

/// Reaps orphans, but not the leader: while that is unreaped, its group ID cannot be reused.
bool hasEnded(pid_t leader) {
    // A program that keeps creating orphans must not block the supervisor's other checks.
    constexpr int mostAtOnce = 256;
    for (int reaped = 0; reaped < mostAtOnce; ++reaped) {
        siginfo_t child{};
        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid == leader)
            return true;
        if (child.si_pid == 0)
            return false;
        waitForExit(child.si_pid);
    }
    return false;
}

void reportOverfull(pid_t group) {
    static_assert(scratchLimit == 64 << 20);
    constexpr std::string_view message =
        "\nWarren stopped the program: its temporary files took more than 64 MB.\n";
    // Stop the group first, so that it cannot fill the pipe between poll() and write().
    kill(-group, SIGSTOP);
    if (pollfd output{STDERR_FILENO, POLLOUT, 0}; poll(&output, 1, 0) > 0)
        std::ignore = write(STDERR_FILENO, message.data(), message.size());
}

[[noreturn]] void supervise(pid_t group, ScratchFolder& scratch) {
    constexpr timespec tick{0, 40'000'000};
    sigset_t wakers{};
    sigemptyset(&wakers);
    sigaddset(&wakers, SIGCHLD);
    sigaddset(&wakers, SIGTERM);
    bool isFull = false;
    while (!isFull && !hasEnded(group) && sigtimedwait(&wakers, nullptr, &tick) != SIGTERM)
        isFull = scratch.isOverfull();
    if (isFull)
        reportOverfull(group);
    kill(-group, SIGKILL);
    const int status = waitForExit(group);
    while (wait(nullptr) > 0) {
    }
    scratch.remove();
    _exit(isFull ? 128 + SIGXFSZ : status);
}

/// Has the kernel kill this process's group as soon as either end of the pipe is closed for good.
bool tieGroupTo(const std::array<int, 2>& lifeline) {
    return std::all_of(lifeline.begin(), lifeline.end(), [](int end) {
        return fcntl(end, F_SETOWN, -getpid()) == 0 && fcntl(end, F_SETSIG, SIGKILL) == 0 &&
               fcntl(end, F_SETFL, O_ASYNC) == 0;
    });
}

void closeAllBut(std::array<int, 4> kept) {
    std::sort(kept.begin(), kept.end());
    int first = 0;
    for (const int descriptor : kept) {
        if (first < descriptor)
            close_range(first, descriptor - 1, 0);
        first = descriptor + 1;
    }
    close_range(first, ~0U, 0);
}

} // namespace

bool startSupervisor(const char* scratch) {
    sigset_t all{};
    sigset_t usual{};
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &usual);
    signal(SIGCHLD, SIG_DFL);
    std::array<int, 2> lifeline{};
    ScratchFolder folder(scratch);
    // Some containers refuse close_range(), and Warren's own descriptors would then stay open.
    if (folder.descriptor() < 0 || close_range(channelDescriptors, ~0U, CLOSE_RANGE_CLOEXEC) != 0 ||
        pipe2(lifeline.data(), O_CLOEXEC) != 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 ||
        prctl(PR_SET_PDEATHSIG, SIGTERM) != 0)
        return false;
    const pid_t supervisor = getpid();
    const pid_t leader = _Fork();
    if (leader < 0)
        return false;
    if (leader == 0)
        return setpgid(0, 0) == 0 && tieGroupTo(lifeline) && getppid() == supervisor &&
               sigprocmask(SIG_SETMASK, &usual, nullptr) == 0;
    // Both processes call setpgid(), so that the group exists whichever runs first.
    setpgid(leader, leader);
    prctl(PR_SET_NAME, "warren-keeper");
    closeAllBut({STDERR_FILENO, folder.descriptor(), lifeline[0], lifeline[1]});
    supervise(leader, folder);
}

} // namespace warren::platform
