#pragma once

#include "platform/Process.h"
#include "platform/Sandbox.h"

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
    /// Called between fork and exec, so it may only make system calls. Returns in the process that
    /// will run the command. Returns false, with errno set, if the command must not run.
    virtual bool enter() const { return true; }
    /// Kills the process that Warren forked, and its descendants.
    virtual void end(pid_t process) const;

private:
    QStringList command_;
    int ownProcesses_;
};

/// The interface that Process uses to run a program in any Linux sandbox.
class LinuxSandbox : public Sandbox {
public:
    /// Throws std::runtime_error if the sandbox cannot be set up.
    virtual std::unique_ptr<Confinement> confine(const Launch& launch) const = 0;
    /// Returns why the sandbox does not work here, as a clause for a message; empty if it works.
    virtual QString obstacle() const = 0;

protected:
    /// Returns the system paths that every program may read. Some may not exist.
    static const QStringList& systemPaths();
    /// Runs /bin/true in the sandbox. Returns the error, or an empty string on success.
    QString trial() const;
};

const LinuxSandbox& bubblewrap();
const LinuxSandbox& landlock();

} // namespace warren::platform
