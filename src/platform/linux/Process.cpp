#include "core/Files.h"
#include "core/Text.h"
#include "platform/linux/Child.h"
#include "platform/linux/LinuxSandbox.h"
#include "platform/linux/ProcessTree.h"
#include "platform/linux/SharedCore.h"

#include <QFile>
#include <QThread>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <system_error>
#include <tuple>
#include <unistd.h>

namespace warren::platform {
namespace {

constexpr rlim_t addressSpaceLimit = 2048 * megabyte;
constexpr rlim_t fileSizeLimit = 64 * megabyte;

class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "pipe");
    }
    ~Pipe() {
        close(ends_[0]);
        closeWriter();
    }
    Q_DISABLE_COPY_MOVE(Pipe)

    int reader() const { return ends_[0]; }
    int writer() const { return ends_[1]; }
    void closeWriter() {
        if (ends_[1] >= 0)
            close(std::exchange(ends_[1], -1));
    }

    /// Appends the available bytes to `text`. Returns false at the end of the stream.
    bool readInto(std::string& text) const {
        // The buffer is as large as the pipe, so that one read empties the pipe.
        thread_local std::array<char, 65536> buffer;
        const ssize_t count = read(reader(), buffer.data(), buffer.size());
        if (count > 0)
            text.append(buffer.data(), static_cast<std::size_t>(count));
        return count != 0;
    }

private:
    std::array<int, 2> ends_{};
};

/// A null-terminated array of C strings, for execve().
class CStrings {
public:
    explicit CStrings(const QStringList& strings) {
        for (const QString& string : strings)
            bytes_.append(QFile::encodeName(string));
        for (QByteArray& string : bytes_)
            pointers_.push_back(string.data());
        pointers_.push_back(nullptr);
    }
    ~CStrings() = default;
    Q_DISABLE_COPY_MOVE(CStrings)

    char* const* data() const { return pointers_.data(); }

private:
    QByteArrayList bytes_;
    std::vector<char*> pointers_;
};

std::unique_ptr<Confinement> confinementFor(const Launch& launch) {
    if (launch.sandbox == nullptr)
        return std::make_unique<Confinement>(QStringList(launch.program) + launch.arguments);
    return static_cast<const LinuxSandbox*>(launch.sandbox)->confine(launch);
}

class LinuxProcess final : public Process {
public:
    explicit LinuxProcess(const Launch& launch)
        : confinement_(confinementFor(launch)), pid_(spawn(launch)),
          tree_(pid_, confinement_->ownProcesses()) {
        // The requests' reading end stays open here too, so that writing never raises SIGPIPE.
        replies_.closeWriter();
        printed_.closeWriter();
        for (const int end : {requests_.writer(), replies_.reader(), printed_.reader()})
            fcntl(end, F_SETFL, O_NONBLOCK);
    }
    ~LinuxProcess() override { reap(); }
    Q_DISABLE_COPY_MOVE(LinuxProcess)

    bool exchange(std::string& requests, std::string& replies, std::string& printed,
                  int milliseconds) override {
        if (!requests.empty())
            requests.erase(0, static_cast<std::size_t>(std::max<ssize_t>(
                                  0, write(requests_.writer(), requests.data(), requests.size()))));
        // poll() tests these in order, so output printed before a ready reply is ready too.
        std::array<pollfd, 3> waits{{{replies_.reader(), POLLIN, 0},
                                     {isPrinting_ ? printed_.reader() : -1, POLLIN, 0},
                                     {requests.empty() ? -1 : requests_.writer(), POLLOUT, 0}}};
        poll(waits.data(), waits.size(), milliseconds);
        if (waits[1].revents != 0)
            isPrinting_ = printed_.readInto(printed);
        return waits[0].revents == 0 || replies_.readInto(replies);
    }

    Usage usage() override { return tree_.scan(); }
    double cpuSeconds() override { return tree_.cpuSeconds(); }

    void expectLockstep() override {
        tree_.scan();
        core_.emplace(tree_.threads());
    }

    void interrupt() override {
        tree_.scan();
        if (!tree_.processes().empty())
            kill(tree_.processes().front(), SIGTERM);
    }

    int finish() override {
        // A process closes its descriptors a moment before its status can be read.
        for (int waited = 0; waited < 2000 && !status_; ++waited) {
            siginfo_t info{};
            if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0)
                break;
            QThread::msleep(1);
        }
        return reap();
    }

private:
    int reap() {
        if (!status_) {
            confinement_->end(pid_);
            status_ = waitForExit(pid_);
            confinement_.reset();
        }
        return *status_;
    }

    pid_t spawn(const Launch& launch) const {
        const CStrings command(QStringList(confinement_->command())
                                   .replaceInStrings(Launch::scratchMark, confinement_->scratch()));
        const CStrings environment(
            launch.environment +
            QStringList{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + confinement_->scratch(),
                        "TMPDIR=" + confinement_->scratch(), "LANG=C.UTF-8", "PYTHONHASHSEED=0",
                        "MALLOC_ARENA_MAX=1", "WARREN_REQUESTS=/dev/fd/3",
                        "WARREN_REPLIES=/dev/fd/4"});
        const QByteArray folder = QFile::encodeName(launch.folder);
        Pipe failure;

        const pid_t parent = getpid();
        const pid_t child = fork();
        if (child < 0)
            throw std::system_error(errno, std::generic_category(), "fork");
        if (child == 0) {
            const int report = fcntl(failure.writer(), F_DUPFD_CLOEXEC, channelDescriptors);
            if (!prepareChild(parent, folder.constData())) {
                const int error = errno;
                std::ignore = write(report < 0 ? failure.writer() : report, &error, sizeof error);
            } else {
                execve(command.data()[0], command.data(), environment.data());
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
            throw std::runtime_error(Text::tr("Warren cannot start a program: %1")
                                         .arg(qt_error_string(error))
                                         .toStdString());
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
        std::array<int, channelDescriptors> ends{open("/dev/null", O_RDONLY | O_CLOEXEC),
                                                 printed_.writer(), printed_.writer(),
                                                 requests_.reader(), replies_.writer()};
        for (int& end : ends)
            end = fcntl(end, F_DUPFD_CLOEXEC, channelDescriptors);
        for (int number = 0; number < channelDescriptors; ++number)
            if (dup2(ends[number], number) < 0)
                return false;
        if (!confinement_->enter())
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

    Pipe requests_;
    Pipe replies_;
    Pipe printed_;
    std::unique_ptr<Confinement> confinement_;
    pid_t pid_;
    ProcessTree tree_;
    std::optional<SharedCore> core_;
    bool isPrinting_ = true;
    std::optional<int> status_;
};

} // namespace

std::unique_ptr<Process> Process::start(const Launch& launch) {
    return std::make_unique<LinuxProcess>(launch);
}

} // namespace warren::platform
