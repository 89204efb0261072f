#include "platform/linux/LinuxSandbox.h"

#include "core/Text.h"

#include <QDir>
#include <QStandardPaths>

namespace warren::platform {
namespace {

constexpr auto scratchBytes = "67108864";

QStringList systemFolders() {
    // Not all of /usr: people keep their own files in /usr/src and /usr/local/src.
    QStringList folders{"/bin", "/sbin", "/etc/alternatives", "/etc/ld.so.cache"};
    for (const QString prefix : {"", "/usr", "/usr/local"})
        for (const char* name : {"/lib", "/lib32", "/lib64", "/libexec"})
            folders.append(prefix + name);
    for (const QString prefix : {"/usr", "/usr/local"})
        for (const char* name : {"/bin", "/sbin", "/include", "/share"})
            folders.append(prefix + name);
    for (const QString& name : QDir("/etc").entryList({"java*"}, QDir::Dirs))
        folders.append("/etc/" + name);
    return folders;
}

class Bubblewrap final : public LinuxSandbox {
public:
    QString name() const override { return "bubblewrap"; }
    QString promise() const override {
        return Text::tr("They have no network, and see none of your files.");
    }
    QStringList commandFor(const Launch& launch) const override;
    int ownProcesses() const override { return 2; }
};

const Bubblewrap bubblewrap;

QString tryConfinement() {
    if (QStandardPaths::findExecutable("bwrap").isEmpty())
        return Text::tr(
            "bubblewrap is not installed; install it with \"sudo apt install bubblewrap\"");
    const auto process = Process::start({"/bin/true", {}, "/usr/bin", false, {}, &bubblewrap});
    std::string none;
    std::string printed;
    for (int tries = 0; tries < 100 && process->exchange(none, none, printed, 100);)
        ++tries;
    if (process->finish() == 0)
        return {};
    return Text::tr("bubblewrap does not work here: %1")
        .arg(excerpt(QString::fromStdString(printed), 200));
}

} // namespace

QStringList Bubblewrap::commandFor(const Launch& launch) const {
    QStringList command{QStandardPaths::findExecutable("bwrap"),
                        "--unshare-all",
                        "--die-with-parent",
                        "--cap-drop",
                        "ALL",
                        "--proc",
                        "/proc",
                        "--dev",
                        "/dev",
                        "--size",
                        scratchBytes,
                        "--tmpfs",
                        "/tmp"};
    static const QStringList system = systemFolders();
    for (const QString& path : system) {
        const QFileInfo info(path);
        if (info.isSymLink())
            command << "--symlink" << info.symLinkTarget() << path;
        else if (info.exists())
            command << "--ro-bind" << path << path;
    }
    for (const QString& path : launch.visible) {
        const auto holdsPath = [&](const QString& folder) {
            return (path + '/').startsWith(folder + '/');
        };
        if (std::none_of(system.begin(), system.end(), holdsPath))
            command << "--ro-bind-try" << path << path;
    }
    command << (launch.mayWrite ? "--bind" : "--ro-bind") << launch.folder << "/player"
            << "--chdir"
            << "/player";
    command << "--remount-ro"
            << "/dev"
            << "--remount-ro"
            << "/proc"
            << "--remount-ro"
            << "/"
            << "--";
    // Set inside the sandbox, this limit counts only the sandbox's own processes.
    if (QFileInfo::exists("/usr/bin/prlimit"))
        command << "/usr/bin/prlimit"
                << "--nproc=256"
                << "--";
    return command << launch.program << launch.arguments;
}

const Sandbox* Sandbox::best() {
    return whyNone().isEmpty() ? &bubblewrap : nullptr;
}

QString Sandbox::whyNone() {
    static const QString reason = tryConfinement();
    return reason;
}

} // namespace warren::platform
