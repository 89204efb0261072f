#include "platform/posix/ChildProcess.h"

#include "core/Text.h"
#include "platform/System.h"
#include "platform/posix/Child.h"

#include <QThread>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace warren::platform {

ChildProcess::ChildProcess(const Launch& launch)
    : confinement_(
          launch.sandbox == nullptr
              ? std::make_unique<Confinement>(QStringList(launch.program) + launch.arguments)
              : static_cast<const PosixSandbox*>(launch.sandbox)->confine(launch)) {}

QStringList ChildProcess::command() const {
    return QStringList(confinement_->command())
        .replaceInStrings(Launch::scratchMark, confinement_->scratch());
}

QStringList ChildProcess::environmentFor(const Launch& launch) const {
    return launch.environment + QStringList{"PATH=/usr/local/bin:/usr/bin:/bin",
                                            "HOME=" + confinement_->scratch(),
                                            "TMPDIR=" + confinement_->scratch(),
                                            isMac ? "LANG=en_US.UTF-8" : "LANG=C.UTF-8",
                                            "PYTHONHASHSEED=0",
                                            "MALLOC_ARENA_MAX=1",
                                            "WARREN_REQUESTS=/dev/fd/3",
                                            "WARREN_REPLIES=/dev/fd/4"};
}

std::array<int, 4> ChildProcess::descriptors() const {
    return {printed_.writer(), printed_.writer(), requests_.reader(), replies_.writer()};
}

std::runtime_error ChildProcess::cannotStart(int error) {
    return std::runtime_error(
        Text::tr("Warren cannot start a program: %1").arg(qt_error_string(error)).toStdString());
}

void ChildProcess::adopt(pid_t process) {
    pid_ = process;
    tree_ = {process, confinement_->ownProcesses()};
    // The requests' reading end stays open here too, so that writing never raises SIGPIPE.
    replies_.closeWriter();
    printed_.closeWriter();
    for (const int end : {requests_.writer(), replies_.reader(), printed_.reader()})
        fcntl(end, F_SETFL, O_NONBLOCK);
}

bool ChildProcess::exchange(std::string& requests, std::string& replies, std::string& printed,
                            int milliseconds) {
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

void ChildProcess::interrupt() {
    tree_.scan();
    if (!tree_.processes().empty())
        kill(tree_.processes().front(), SIGTERM);
}

int ChildProcess::finish() {
    // A process closes its descriptors a moment before its status can be read.
    for (int waited = 0; waited < 2000 && !status_; ++waited) {
        siginfo_t info{};
        if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0)
            break;
        QThread::msleep(1);
    }
    return reap();
}

int ChildProcess::reap() {
    if (!status_ && pid_ > 0) {
        confinement_->end(pid_);
        status_ = waitForExit(pid_);
        confinement_.reset();
    }
    return status_.value_or(0);
}

} // namespace warren::platform
