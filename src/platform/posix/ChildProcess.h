#pragma once

#include "core/Files.h"
#include "platform/posix/PosixPipe.h"
#include "platform/posix/PosixSandbox.h"
#include "platform/posix/ProcessTree.h"

#include <optional>

namespace warren::platform {

/// The part of a Process that does not depend on how the process is started: its pipes, its
/// measurement and its end. A subclass starts the process, and then calls adopt().
class ChildProcess : public Process {
public:
    ~ChildProcess() override { reap(); }
    Q_DISABLE_COPY_MOVE(ChildProcess)

    bool exchange(std::string& requests, std::string& replies, std::string& printed,
                  int milliseconds) override;
    Usage usage() override { return tree_.scan(); }
    double cpuSeconds() override { return tree_.cpuSeconds(); }
    void interrupt() override;
    int finish() override;

protected:
    static constexpr qint64 addressSpaceLimit = 2048 * megabyte;
    static constexpr qint64 fileSizeLimit = 64 * megabyte;

    /// Throws std::runtime_error if the sandbox cannot be set up.
    explicit ChildProcess(const Launch& launch);

    /// Returns the program and its arguments, within the sandbox's own command if it has one.
    QStringList command() const;
    QStringList environmentFor(const Launch& launch) const;
    /// Returns the pipe ends that become the program's descriptors 1 to 4.
    std::array<int, 4> descriptors() const;
    const Confinement& confinement() const { return *confinement_; }
    ProcessTree& tree() { return tree_; }
    /// Takes charge of the started process, which must lead a process group.
    void adopt(pid_t process);
    /// Returns the error for a process that the computer could not start.
    static std::runtime_error cannotStart(int error);

private:
    /// Kills the process and its descendants, unless that is done, and returns its exit status.
    int reap();

    PosixPipe requests_;
    PosixPipe replies_;
    PosixPipe printed_;
    std::unique_ptr<Confinement> confinement_;
    pid_t pid_ = 0;
    ProcessTree tree_{0, 0};
    bool isPrinting_ = true;
    std::optional<int> status_;
};

} // namespace warren::platform
