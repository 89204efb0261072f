#include "core/Text.h"
#include "platform/posix/PosixSandbox.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace warren::platform {
namespace {

/// The part of the profile that is the same for every program. Anything else is denied, including
/// the network.
constexpr auto commonProfile = R"((version 1)
(deny default)
(allow process-fork process-exec file-read-metadata file-map-executable sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom")
    (subpath "/bin") (subpath "/usr/bin") (subpath "/usr/lib") (subpath "/usr/libexec")
    (subpath "/usr/share") (subpath "/System/Library") (subpath "/System/Volumes/Preboot/Cryptexes")
    (subpath "/private/var/db/dyld") (subpath "/private/var/db/timezone") (subpath "/private/var/select")
    (subpath "/Library/Apple") (subpath "/Library/Developer/CommandLineTools")
    (subpath "/Applications/Xcode.app") (subpath "/Library/Frameworks/Python.framework")
    (subpath "/Library/Java") (subpath "/opt/homebrew/Cellar") (subpath "/opt/homebrew/lib")
    (subpath "/usr/local/Cellar") (subpath "/usr/local/lib"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
)";

/// Returns the command that runs the program under its profile. Paths are passed as parameters, so
/// none can be read as a rule.
QStringList seatbeltCommand(const Launch& launch, const QString& scratch) {
    QStringList command{QStandardPaths::findExecutable("sandbox-exec")};
    QString profile = commonProfile;
    const auto allow = [&](const QString& rights, const QString& path) {
        // The sandbox sees paths with their links resolved, as /private/var for /var.
        const QString real = QFileInfo(path).canonicalFilePath();
        if (real.isEmpty())
            return;
        const QString name = "PATH" + QString::number(command.size());
        command << "-D" << name + '=' + real;
        profile += QString(R"((allow %1 (subpath (param "%2"))))").arg(rights, name);
    };
    for (const QString& path : launch.visible)
        allow("file-read*", path);
    allow(launch.mayWrite ? "file-read* file-write*" : "file-read*", launch.folder);
    allow("file-read* file-write*", scratch);
    return command << "-p" << profile << launch.program << launch.arguments;
}

class SeatbeltConfinement final : public Confinement {
public:
    SeatbeltConfinement(const Launch& launch, QTemporaryDir scratch)
        : Confinement(seatbeltCommand(launch, scratch.path())), scratch_(std::move(scratch)) {}

    QString scratch() const override { return scratch_.path(); }

private:
    QTemporaryDir scratch_;
};

class Seatbelt final : public PosixSandbox {
public:
    QString name() const override { return "sandbox-exec"; }
    QString promise() const override {
        return Text::tr("They have no network, and cannot read or change your files. They can tell "
                        "whether a file exists, and its size.");
    }

    std::unique_ptr<Confinement> confine(const Launch& launch) const override {
        QTemporaryDir scratch(QDir::temp().absoluteFilePath("warren-scratch-XXXXXX"));
        if (!scratch.isValid())
            throw std::runtime_error(scratch.errorString().toStdString());
        return std::make_unique<SeatbeltConfinement>(launch, std::move(scratch));
    }

    QString obstacle() const override {
        if (QStandardPaths::findExecutable("sandbox-exec").isEmpty())
            return Text::tr("this version of macOS has no sandbox-exec");
        const QString failure = trial();
        return failure.isEmpty() ? failure
                                 : Text::tr("sandbox-exec does not work here (%1)").arg(failure);
    }
};

} // namespace

const PosixSandbox& commandSandbox() {
    static const Seatbelt sandbox;
    return sandbox;
}

} // namespace warren::platform
