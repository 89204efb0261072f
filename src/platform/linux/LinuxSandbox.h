#pragma once

#include "platform/Process.h"
#include "platform/Sandbox.h"

namespace warren::platform {

constexpr qint64 scratchLimit = 64 << 20;

/// What surrounds one process. As it is here, it confines nothing. Destroy it once the process
/// has ended.
class Confinement {
public:
    explicit Confinement(QStringList command, int ownProcesses = 0)
        : command_(std::move(command)), ownProcesses_(ownProcesses) {}
    virtual ~Confinement() = default;
    Q_DISABLE_COPY_MOVE(Confinement)

    const QStringList& command() const { return command_; }
    /// How many processes of the sandbox's own come before the program's.
    int ownProcesses() const { return ownProcesses_; }
    /// The folder for temporary files, as the program names it.
    virtual QString scratch() const { return "/tmp"; }
    /// Called between fork and exec, so it may only make system calls. Returns in the process that
    /// is to run the command: false, with errno set, if that must not.
    virtual bool enter() const { return true; }
    /// Makes the process that Warren forked end, with all that it started.
    virtual void end(pid_t process) const;

private:
    QStringList command_;
    int ownProcesses_;
};

/// What a Process needs of any Sandbox on Linux.
class LinuxSandbox : public Sandbox {
public:
    /// Throws std::runtime_error if the machine cannot provide it.
    virtual std::unique_ptr<Confinement> enclose(const Launch& launch) const = 0;
    /// Why it does not work on this machine, as a clause for a message; empty if it does.
    virtual QString obstacle() const = 0;

protected:
    /// The system's programs and libraries, which every program may read. Some may not exist.
    static const QStringList& systemPaths();
    /// Runs a program that does nothing. Says what went wrong, if anything did.
    QString trial() const;
};

const LinuxSandbox& bubblewrap();
const LinuxSandbox& landlock();

} // namespace warren::platform
