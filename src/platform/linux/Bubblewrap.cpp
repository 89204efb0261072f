#include "platform/posix/PosixSandbox.h"

#include "core/Text.h"
#include "platform/linux/SystemPaths.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace warren::platform {
namespace {

class Bubblewrap final : public PosixSandbox {
public:
    QString name() const override { return "bubblewrap"; }
    QString promise() const override {
        return Text::tr("They have no network, and see none of your files or other programs.");
    }
    std::unique_ptr<Confinement> confine(const Launch& launch) const override;
    QString obstacle() const override;
};

QString Bubblewrap::obstacle() const {
    if (QStandardPaths::findExecutable("bwrap").isEmpty())
        return Text::tr("bubblewrap is not installed (\"sudo apt install bubblewrap\" adds it)");
    const QString failure = trial();
    return failure.isEmpty() ? failure
                             : Text::tr("bubblewrap does not work here (%1)").arg(failure);
}

std::unique_ptr<Confinement> Bubblewrap::confine(const Launch& launch) const {
    QStringList command{QStandardPaths::findExecutable("bwrap")};
    command += QStringList{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL"};
    command += QStringList{"--proc", "/proc", "--dev", "/dev"};
    command += QStringList{"--size", QString::number(scratchLimit), "--tmpfs", "/tmp"};
    const QStringList& system = linuxSystemPaths();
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
    command += QStringList{launch.mayWrite ? "--bind" : "--ro-bind", launch.folder, "/player"};
    command += QStringList{"--chdir", "/player"};
    for (const char* path : {"/dev", "/proc", "/"})
        command << "--remount-ro" << path;
    command << "--";
    // Set inside the sandbox, this limit counts only the sandbox's own processes.
    if (QFileInfo::exists("/usr/bin/prlimit"))
        command += QStringList{"/usr/bin/prlimit", "--nproc=256", "--"};
    return std::make_unique<Confinement>(command << launch.program << launch.arguments, 2);
}

} // namespace

const PosixSandbox& commandSandbox() {
    static const Bubblewrap sandbox;
    return sandbox;
}

} // namespace warren::platform
