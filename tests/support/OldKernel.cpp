#include "support/OldKernel.h"

#include <QFile>
#include <QProcess>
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
#elif defined(Q_OS_MACOS)
    // Warren finds sandbox-exec on the PATH, which onOldKernel() restores.
    const QString broken = scratchFile("broken/sandbox-exec", "#!/bin/sh\nexit 1\n");
    return QFile::setPermissions(broken, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner) &&
           qputenv("PATH", scratchPath("broken:").toUtf8() + qgetenv("PATH"));
#else
    return true;
#endif
}

/// Returns false if the test could not install its seccomp filter.
bool onOldKernel(const std::function<void()>& work) {
    bool isAged = false;
    const QByteArray path = qgetenv("PATH");
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        isAged = ageTheKernel();
        if (isAged)
            work();
    }));
    thread->start();
    thread->wait();
    qputenv("PATH", path);
    return isAged;
}

} // namespace

Run runWarrenWithNoSandbox(const QStringList& arguments, const QStringList& environment) {
    Run run;
    return onOldKernel([&] { run = runWarrenAsIs(arguments, {}, environment); })
               ? run
               : Run{-1, {}, "The test could not install its seccomp filter.", {}};
}

int rerunTestWithNoSandbox(const QString& suite) {
    int status = -1;
    onOldKernel([&, test = QString(QTest::currentTestFunction())] {
        status = QProcess::execute(QCoreApplication::applicationFilePath(), {suite, test});
    });
    return status;
}

} // namespace warren::test
