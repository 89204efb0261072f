#include "support/OldKernel.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <cerrno>
#include <sched.h>
#include <seccomp.h>
#endif

namespace warren::test {
namespace {

/// Binds the calling thread and the processes that it starts, but no other thread.
bool ageTheKernel() {
#ifdef Q_OS_LINUX
    const std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                                  seccomp_release);
    for (const int call : {SCMP_SYS(landlock_create_ruleset), SCMP_SYS(landlock_add_rule),
                           SCMP_SYS(landlock_restrict_self), SCMP_SYS(clone3)})
        if (seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(ENOSYS), call, 0) != 0)
            return false;
    const scmp_arg_cmp newMounts{0, SCMP_CMP_MASKED_EQ, CLONE_NEWNS, CLONE_NEWNS};
    for (const int call : {SCMP_SYS(clone), SCMP_SYS(unshare)})
        if (seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(EPERM), call, 1, &newMounts) != 0)
            return false;
    return seccomp_load(filter.get()) == 0;
#else
    return true;
#endif
}

} // namespace

Run runWarrenWithNoSandbox(const QStringList& arguments, const QStringList& environment) {
    Run run{-1, {}, "The test could not install its seccomp filter.", {}};
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        if (ageTheKernel())
            run = runWarrenAsIs(arguments, {}, environment);
    }));
    thread->start();
    thread->wait();
    return run;
}

} // namespace warren::test
