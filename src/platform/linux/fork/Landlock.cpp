#include "platform/linux/fork/Landlock.h"

#include "core/Text.h"
#include "platform/linux/SystemPaths.h"
#include "platform/linux/fork/Supervisor.h"
#include "platform/linux/fork/SyscallFilter.h"
#include "platform/posix/Child.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <system_error>
#include <unistd.h>

namespace warren::platform {
namespace {

// Only the rights of Landlock's first version are used, and seccomp covers what later versions add,
// so that a program is treated the same on every kernel.
constexpr std::uint64_t everyRight = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr std::uint64_t fileRights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
constexpr std::uint64_t readRights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t writeRights =
    readRights | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
    LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;

/// The paths that a process may use, and how.
class Ruleset {
public:
    Ruleset() {
        landlock_ruleset_attr handled{};
        handled.handled_access_fs = everyRight;
        const int made =
            static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
        check(made >= 0);
        const auto closeMade = qScopeGuard([&] { close(made); });
        // Move the descriptor above the numbers that the child uses for its channel.
        descriptor_ = fcntl(made, F_DUPFD_CLOEXEC, channelDescriptors);
        check(descriptor_ >= 0);
    }
    ~Ruleset() { close(descriptor_); }
    Q_DISABLE_COPY_MOVE(Ruleset)

    /// Grants rights to a file, or to a folder and everything below it. Ignores a missing path.
    void grant(const QString& path, std::uint64_t rights) const {
        const QFileInfo info(path);
        if (!info.exists())
            return;
        const int opened = open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC);
        check(opened >= 0);
        const auto closeOpened = qScopeGuard([&] { close(opened); });
        const landlock_path_beneath_attr rule{info.isDir() ? rights : rights & fileRights, opened};
        check(syscall(SYS_landlock_add_rule, descriptor_, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) ==
              0);
    }

    bool enforce() const { return syscall(SYS_landlock_restrict_self, descriptor_, 0) == 0; }

private:
    static void check(bool hasWorked) {
        if (!hasWorked)
            throw std::system_error(errno, std::generic_category(), "Landlock");
    }

    int descriptor_ = -1;
};

/// Root keeps only CAP_DAC_READ_SEARCH, because the build may be in another user's home.
bool dropCapabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
    if (syscall(SYS_capget, &header, sets.data()) != 0)
        return false;
    const std::uint32_t kept = sets[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
    sets = {{{kept, kept, 0}, {}}};
    return syscall(SYS_capset, &header, sets.data()) == 0;
}

/// Limits forking between Warren's own counts. RLIMIT_NPROC covers all of a user's threads, so the
/// limit must leave room for existing threads and for those that other programs may start.
void capProcesses() {
    constexpr rlim_t room = 4096;
    struct sysinfo machine {};
    if (sysinfo(&machine) == 0) {
        const rlimit limit{machine.procs + room, machine.procs + room};
        setrlimit(RLIMIT_NPROC, &limit);
    }
}

/// Landlock cannot restrict chmod(), so seccomp refuses it, and the linker cannot do this itself.
void markExecutablesIn(const QString& folder) {
    for (const QFileInfo& info : QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks))
        if (QFile file(info.filePath());
            file.open(QIODevice::ReadOnly) && file.read(4) == "\177ELF")
            file.setPermissions(file.permissions() | QFile::ExeOwner);
}

class LandlockConfinement final : public Confinement {
public:
    LandlockConfinement(const Launch& launch, const QStringList& system,
                        const SyscallFilter& filter)
        : Confinement(QStringList(launch.program) + launch.arguments, 1), filter_(filter),
          built_(launch.mayWrite ? launch.folder : QString()) {
        if (!scratch_.isValid())
            throw std::runtime_error(Text::tr("Warren cannot make a folder in %1: %2")
                                         .arg(QDir::tempPath(), scratch_.errorString())
                                         .toStdString());
        for (const QString& path : system + launch.visible)
            rules_.grant(path, readRights);
        for (const char* device : {"/dev/null", "/dev/zero", "/dev/full"})
            rules_.grant(device, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
        for (const char* device : {"/dev/random", "/dev/urandom"})
            rules_.grant(device, LANDLOCK_ACCESS_FS_READ_FILE);
        rules_.grant(launch.folder, launch.mayWrite ? writeRights : readRights);
        rules_.grant(scratch_.path(), writeRights);
    }
    ~LandlockConfinement() override {
        if (!built_.isEmpty())
            markExecutablesIn(built_);
    }
    Q_DISABLE_COPY_MOVE(LandlockConfinement)

    QString scratch() const override { return scratch_.path(); }

    bool enter() const override {
        if (!startSupervisor(scratchBytes_.constData()))
            return false;
        capProcesses();
        return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && dropCapabilities() &&
               rules_.enforce() && filter_.install();
    }

    void end(pid_t supervisor) const override {
        kill(supervisor, SIGTERM);
        kill(supervisor, SIGCONT);
    }

private:
    const SyscallFilter& filter_;
    QString built_;
    QTemporaryDir scratch_{QDir::temp().absoluteFilePath("warren-scratch-XXXXXX")};
    QByteArray scratchBytes_ = QFile::encodeName(scratch_.path());
    Ruleset rules_;
};

class Landlock final : public PosixSandbox {
public:
    QString name() const override { return Text::tr("Landlock and seccomp"); }
    QString promise() const override {
        return Text::tr(
            "They have no network, cannot read or change your files, and cannot "
            "disturb other programs. They can tell whether a file exists, and its size.");
    }

    std::unique_ptr<Confinement> confine(const Launch& launch) const override {
        static const SyscallFilter filter;
        return std::make_unique<LandlockConfinement>(launch, linuxSystemPaths(), filter);
    }

    QString obstacle() const override {
        if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 1)
            return errno == EOPNOTSUPP
                       ? Text::tr("Landlock is switched off in this system's kernel")
                       : Text::tr("this system does not offer Landlock (Linux 5.13 or later)");
        const QString failure = trial();
        return failure.isEmpty() ? failure
                                 : Text::tr("Landlock does not work here (%1)").arg(failure);
    }
};

} // namespace

const PosixSandbox& landlock() {
    static const Landlock sandbox;
    return sandbox;
}

QList<const PosixSandbox*> candidateSandboxes() {
    return {&commandSandbox(), &landlock()};
}

QString obstacleTo(const PosixSandbox& sandbox) {
    return sandbox.obstacle();
}

} // namespace warren::platform
