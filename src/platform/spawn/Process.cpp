#include "platform/posix/CStrings.h"
#include "platform/posix/Child.h"
#include "platform/posix/ChildProcess.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>

namespace warren::platform {
namespace {

/// Starts a program with only what Linux and macOS share.
class SpawnedProcess final : public ChildProcess {
public:
    explicit SpawnedProcess(const Launch& launch) : ChildProcess(launch) {
        // A missing folder is the machine's fault, and must not be blamed on the program.
        if (!QFileInfo(launch.folder).isDir())
            throw cannotStart(ENOENT);
        // posix_spawn() cannot set limits, so a shell calls setrlimit() and then becomes the
        // program. macOS refuses the limit on address space, and there only Warren's own checks
        // limit memory.
        const QString prelude =
            QString(R"(ulimit -c 0; ulimit -f %1; ulimit -v %2 2>/dev/null; cd "$0" && exec "$@")")
                .arg(fileSizeLimit / 512)
                .arg(addressSpaceLimit / 1024);
        const auto [output, errors, requests, replies] = descriptors();
        const pid_t program =
            spawnShell(QStringList{prelude, launch.folder} + command(), environmentFor(launch),
                       {-1, output, errors, requests, replies});
        adopt(program);
        // The watchdog waits on a pipe that closes when Warren ends, even by a crash, and then
        // kills the program's process group.
        watchdog_ = spawnShell({"read line; kill -s KILL -- -$0", QString::number(program)}, {},
                               {lifeline_.reader(), -1, -1});
    }
    ~SpawnedProcess() override { dismissWatchdog(); }
    Q_DISABLE_COPY_MOVE(SpawnedProcess)

    void expectLockstep() override {}

    int finish() override {
        const int status = ChildProcess::finish();
        // The system may now reuse the program's process ID, so the watchdog must never kill that
        // ID.
        dismissWatchdog();
        return status;
    }

private:
    void dismissWatchdog() {
        if (watchdog_ > 0) {
            kill(watchdog_, SIGKILL);
            waitForExit(std::exchange(watchdog_, 0));
        }
    }

    /// Runs `sh -c` in a session of its own. `given` become its first descriptors, with -1 for
    /// /dev/null.
    static pid_t spawnShell(const QStringList& arguments, const QStringList& environment,
                            const std::vector<int>& given) {
        posix_spawn_file_actions_t actions{};
        posix_spawnattr_t attributes{};
        posix_spawn_file_actions_init(&actions);
        posix_spawnattr_init(&attributes);
        const auto cleanUp = qScopeGuard([&] {
            posix_spawn_file_actions_destroy(&actions);
            posix_spawnattr_destroy(&attributes);
        });
        for (int number = 0; number < std::ssize(given); ++number)
            given[number] < 0
                ? posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0)
                : posix_spawn_file_actions_adddup2(&actions, given[number], number);
            // No descriptor of Warren's own may lead out of the sandbox.
#ifdef Q_OS_MACOS
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_CLOEXEC_DEFAULT);
#else
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
        posix_spawn_file_actions_addclosefrom_np(&actions, static_cast<int>(given.size()));
#endif
        pid_t child = 0;
        if (const int error = posix_spawn(&child, "/bin/sh", &actions, &attributes,
                                          CStrings(QStringList{"sh", "-c"} + arguments).data(),
                                          CStrings(environment).data()))
            throw cannotStart(error);
        return child;
    }

    PosixPipe lifeline_;
    pid_t watchdog_ = 0;
};

} // namespace

std::unique_ptr<Process> Process::start(const Launch& launch) {
    return std::make_unique<SpawnedProcess>(launch);
}

} // namespace warren::platform
