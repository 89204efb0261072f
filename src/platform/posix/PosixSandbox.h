#pragma once

#include "platform/Process.h"
#include "platform/Sandbox.h"

#include <sys/types.h>

namespace warren::platform {

constexpr qint64 scratchLimit = 64 << 20;

/// The sandbox state for one process. This base class confines nothing. Destroy the object only
/// after the process has ended.
class Confinement {
public:
    explicit Confinement(QStringList command, int ownProcesses = 0)
        : command_(std::move(command)), ownProcesses_(ownProcesses) {}
    virtual ~Confinement() = default;
    Q_DISABLE_COPY_MOVE(Confinement)

    const QStringList& command() const { return command_; }
    /// Returns how many of the sandbox's own processes are ancestors of the program.
    int ownProcesses() const { return ownProcesses_; }
    /// Returns the folder for temporary files, as the program sees it.
    virtual QString scratch() const { return "/tmp"; }
    /// Enters the sandbox. ForkedProcess calls this between fork and exec, where only system calls
    /// are safe; SpawnedProcess never calls it. Returns in the process that will run the command.
    /// Returns false, with errno set, if the command must not run.
    virtual bool enter() const { return true; }
    /// Kills the process that Warren started, and its descendants.
    virtual void end(pid_t process) const;

private:
    QStringList command_;
    int ownProcesses_;
};

/// The interface that Process uses to run a program in any sandbox on Linux or macOS.
class PosixSandbox : public Sandbox {
public:
    /// Throws std::runtime_error if the sandbox cannot be set up.
    virtual std::unique_ptr<Confinement> confine(const Launch& launch) const = 0;
    /// Returns why the sandbox does not work here, as a clause for a message; empty if it works.
    virtual QString obstacle() const = 0;

protected:
    /// Runs an empty command in the sandbox. Returns the error, or an empty string on success.
    QString trial() const;
};

/// The outcome of a short command, which is given ten seconds.
struct TrialRun {
    int status; ///< Is -1 if the command could not be started.
    QString printed;

    static TrialRun of(const Launch& launch);
};

/// Returns the system's sandbox that is itself a command: bubblewrap or sandbox-exec.
const PosixSandbox& commandSandbox();

// The back end that starts processes, `spawn` or `linux/fork`, defines these two functions.

/// Returns the sandboxes that the back end can use, the best first.
QList<const PosixSandbox*> candidateSandboxes();
/// Returns why a candidate cannot be relied on here, as a clause for a message, or an empty string.
QString obstacleTo(const PosixSandbox& sandbox);

} // namespace warren::platform
