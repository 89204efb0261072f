#include "platform/linux/LinuxSandbox.h"

#include "core/Text.h"

#include <QDir>

#include <csignal>
#include <stdexcept>

namespace warren::platform {
namespace {

struct SandboxChoice {
    const Sandbox* sandbox;
    QString whyNone;
};

const SandboxChoice& sandboxChoice() {
    static const SandboxChoice choice = []() -> SandboxChoice {
        const QString first = bubblewrap().obstacle();
        if (first.isEmpty())
            return {&bubblewrap(), {}};
        const QString second = landlock().obstacle();
        if (second.isEmpty())
            return {&landlock(), {}};
        return {nullptr, Text::tr("%1, and %2").arg(first, second)};
    }();
    return choice;
}

} // namespace

void Confinement::end(pid_t process) const {
    kill(-process, SIGKILL);
    kill(process, SIGKILL);
}

const QStringList& LinuxSandbox::systemPaths() {
    static const QStringList paths = [] {
        // Not all of /usr: people keep their own files in /usr/src and /usr/local/src.
        QStringList all{"/bin", "/sbin", "/etc/alternatives", "/etc/ld.so.cache"};
        for (const QString prefix : {"", "/usr", "/usr/local"})
            for (const char* name : {"/lib", "/lib32", "/lib64", "/libexec"})
                all.append(prefix + name);
        for (const QString prefix : {"/usr", "/usr/local"})
            for (const char* name : {"/bin", "/sbin", "/include", "/share"})
                all.append(prefix + name);
        for (const QString& name : QDir("/etc").entryList({"java*"}, QDir::Dirs))
            all.append("/etc/" + name);
        return all;
    }();
    return paths;
}

QString LinuxSandbox::trial() const try {
    const auto process = Process::start({"/bin/true", {}, "/usr/bin", false, {}, this});
    std::string none;
    std::string printed;
    for (int tries = 0; tries < 100 && process->exchange(none, none, printed, 100);)
        ++tries;
    const int status = process->finish();
    if (status == 0)
        return {};
    process->exchange(none, none, printed, 0);
    return printed.empty() ? Text::tr("exit status %1").arg(status)
                           : excerpt(QString::fromStdString(printed), 200);
} catch (const std::runtime_error& error) {
    return QString::fromUtf8(error.what());
}

const Sandbox* Sandbox::best() {
    return sandboxChoice().sandbox;
}

QString Sandbox::whyNone() {
    return sandboxChoice().whyNone;
}

} // namespace warren::platform
