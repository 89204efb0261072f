#include "platform/linux/fork/SharedCore.h"
#include "platform/posix/CStrings.h"
#include "platform/posix/Child.h"
#include "platform/posix/ChildProcess.h"

#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <tuple>
#include <unistd.h>

namespace warren::platform {
namespace {

/// Starts a program by fork(), so that Landlock and seccomp can be entered before the exec.
class ForkedProcess final : public ChildProcess {
public:
    explicit ForkedProcess(const Launch& launch) : ChildProcess(launch) {
        adopt(forkChild(launch));
    }

    void expectLockstep() override {
        tree().scan();
        core_.emplace(tree().threads());
    }

private:
    pid_t forkChild(const Launch& launch) const {
        const CStrings words(command());
        const CStrings environment(environmentFor(launch));
        const QByteArray folder = QFile::encodeName(launch.folder);
        PosixPipe failure;

        const pid_t parent = getpid();
        const pid_t child = fork();
        if (child < 0)
            throw cannotStart(errno);
        if (child == 0) {
            if (!prepareChild(parent, folder.constData())) {
                const int error = errno;
                std::ignore = write(failure.writer(), &error, sizeof error);
            } else {
                execve(words.data()[0], words.data(), environment.data());
            }
            _exit(127);
        }
        // A failure before the exec is the machine's fault, and must not be blamed on the program.
        failure.closeWriter();
        int error = 0;
        while (read(failure.reader(), &error, sizeof error) < 0 && errno == EINTR) {
        }
        if (error != 0) {
            waitForExit(child);
            throw cannotStart(error);
        }
        return child;
    }

    /// Runs between fork and exec, so it may only make system calls. Returns false, with errno set,
    /// if the program must not run.
    bool prepareChild(pid_t parent, const char* folder) const {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent || chdir(folder) != 0)
            return false;
        if (dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) < 0)
            return false;
        int number = STDOUT_FILENO;
        for (const int end : descriptors())
            if (dup2(end, number++) < 0)
                return false;
        if (!confinement().enter())
            return false;
        close_range(channelDescriptors, ~0U, 0);
        const auto cap = [](auto resource, rlim_t most) {
            const rlimit limit{most, most};
            setrlimit(resource, &limit);
        };
        cap(RLIMIT_AS, addressSpaceLimit);
        cap(RLIMIT_FSIZE, fileSizeLimit);
        cap(RLIMIT_CORE, 0);
        return true;
    }

    std::optional<SharedCore> core_;
};

} // namespace

std::unique_ptr<Process> Process::start(const Launch& launch) {
    return std::make_unique<ForkedProcess>(launch);
}

} // namespace warren::platform
