#include "platform/linux/fork/SyscallFilter.h"

#include <QByteArrayList>
#include <QFile>

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <memory>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

namespace warren::platform {
namespace {

/// A placeholder for the program's process ID, which is not known until after the fork.
constexpr std::uint32_t ownPid = 0x7ead'beef;

/// The calls permitted with any arguments. Those that an architecture lacks are skipped.
constexpr auto harmlessCalls =
    // Memory
    "brk mmap mmap2 munmap mremap mprotect madvise mincore msync membarrier get_mempolicy "
    // Threads and processes
    "fork vfork execve exit exit_group wait4 waitid waitpid futex futex_time64 futex_waitv rseq "
    "set_robust_list set_tid_address set_thread_area set_tls cacheflush arch_prctl sched_yield "
    "restart_syscall "
    // Its own signals, and time
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigpending rt_sigsuspend "
    "rt_sigtimedwait rt_sigtimedwait_time64 sigaltstack signalfd4 pause alarm setitimer getitimer "
    "timer_create timer_settime timer_gettime timer_getoverrun timer_delete timerfd_create "
    "timerfd_settime timerfd_gettime nanosleep clock_nanosleep clock_nanosleep_time64 "
    "clock_gettime clock_gettime64 clock_getres clock_getres_time64 gettimeofday time times "
    // Queries
    "getpid getppid gettid getpgrp getuid geteuid getgid getegid getuid32 geteuid32 getgid32 "
    "getegid32 getresuid getresgid getgroups getrlimit ugetrlimit getrusage getpriority getcpu "
    "sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min sysinfo uname getrandom "
    // Descriptors that it already has
    "read readv pread64 preadv write writev pwrite64 pwritev sendfile lseek _llseek ftruncate "
    "ftruncate64 fsync fdatasync fadvise64 getdents getdents64 close close_range dup dup2 dup3 "
    "pipe pipe2 eventfd2 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl "
    "epoll_wait epoll_pwait sendto recvfrom shutdown getsockname getpeername "
    // Paths, which these only look up
    "stat lstat fstat newfstatat stat64 lstat64 fstat64 fstatat64 statx statfs fstatfs access "
    "faccessat faccessat2 readlink readlinkat getcwd chdir fchdir umask "
    // Paths, which Landlock governs
    "creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2";

/// These calls fail with EPERM, the clearer error. Unlisted calls fail with ENOSYS, so that the C
/// library falls back from clone3() and openat2(), whose arguments a filter cannot inspect.
constexpr auto forbiddenCalls =
    "socket connect bind ptrace process_vm_readv process_vm_writev pidfd_open tkill setsid setpgid "
    "setpriority unshare chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat "
    "setxattr lsetxattr fsetxattr truncate fallocate link linkat symlink symlinkat mknod mknodat "
    "flock";

void checkSeccomp(int result) {
    if (result < 0)
        throw std::system_error(-result, std::generic_category(), "seccomp");
}

scmp_arg_cmp argumentIs(unsigned index, scmp_datum_t value, scmp_datum_t mask = 0xffff'ffff) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

void addCallRules(scmp_filter_ctx filter) {
    const auto add = [&](std::uint32_t action, const char* names,
                         std::initializer_list<scmp_arg_cmp> conditions) {
        for (const QByteArray& name : QByteArray(names).split(' '))
            if (const int call = seccomp_syscall_resolve_name(name.constData()); call >= 0)
                checkSeccomp(seccomp_rule_add_array(filter, action, call, conditions.size(),
                                                    conditions.begin()));
    };
    const auto permit = [&](const char* names, std::initializer_list<scmp_arg_cmp> conditions) {
        add(SCMP_ACT_ALLOW, names, conditions);
    };
    permit(harmlessCalls, {});
    add(SCMP_ACT_ERRNO(EPERM), forbiddenCalls, {});

    // Landlock does not see O_TRUNC unless the file is opened for writing, and the supervisor
    // would not notice a file that O_TMPFILE makes, as that leaves the folder's date unchanged.
    constexpr scmp_datum_t nameless = O_TMPFILE & ~O_DIRECTORY;
    for (const auto& [name, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
        permit(name, {argumentIs(flags, O_RDONLY, O_ACCMODE | O_TRUNC | nameless)});
        for (const int mode : {O_WRONLY, O_RDWR})
            permit(name, {argumentIs(flags, mode, O_ACCMODE | nameless)});
    }
    permit("clone", {argumentIs(0, 0,
                                CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
                                    CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP | CLONE_PARENT)});
    permit("kill tgkill", {argumentIs(0, ownPid)});
    permit("kill prlimit64 sched_setaffinity", {argumentIs(0, 0)});
    // Java's file classes need a socket pair. Unlike a datagram pair, a stream pair is isolated.
    permit("socketpair", {argumentIs(0, AF_UNIX),
                          argumentIs(1, SOCK_STREAM, ~scmp_datum_t{SOCK_CLOEXEC | SOCK_NONBLOCK})});
    // Other commands could send signals, lock shared files or change their attributes.
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
        permit("fcntl fcntl64", {argumentIs(1, command)});
    for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
        permit("ioctl", {argumentIs(1, request)});
    for (const int option : {PR_SET_NAME, PR_GET_NAME})
        permit("prctl", {argumentIs(0, option)});
}

} // namespace

SyscallFilter::SyscallFilter() {
    const std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter(
        seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release);
    checkSeccomp(filter ? 0 : -ENOSYS);
    addCallRules(filter.get());
    // seccomp_load() allocates, which is unsafe after a fork, so export the BPF program instead.
    QFile program;
    const int memory = memfd_create("filter", MFD_CLOEXEC);
    if (memory < 0 || !program.open(memory, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        checkSeccomp(-errno);
    checkSeccomp(seccomp_export_bpf(filter.get(), memory));
    instructions_.resize(program.size() / sizeof(sock_filter));
    const std::size_t size = instructions_.size() * sizeof(sock_filter);
    if (instructions_.size() > BPF_MAXINSNS ||
        pread(memory, instructions_.data(), size, 0) != static_cast<ssize_t>(size))
        checkSeccomp(-EIO);
}

bool SyscallFilter::install() const {
    std::array<sock_filter, BPF_MAXINSNS> own{};
    std::transform(instructions_.begin(), instructions_.end(), own.begin(), [](sock_filter step) {
        if (step.k == ownPid)
            step.k = getpid();
        return step;
    });
    const sock_fprog program{static_cast<unsigned short>(instructions_.size()), own.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

} // namespace warren::platform
