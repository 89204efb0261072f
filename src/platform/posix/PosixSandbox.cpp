#include "platform/posix/PosixSandbox.h"

#include "core/Text.h"
#include "platform/posix/ProcessTree.h"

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
        QStringList obstacles;
        for (const PosixSandbox* sandbox : candidateSandboxes()) {
            obstacles.append(obstacleTo(*sandbox));
            if (obstacles.last().isEmpty())
                return {sandbox, {}};
        }
        return {nullptr, obstacles.join(Text::tr(", and "))};
    }();
    return choice;
}

} // namespace

void Confinement::end(pid_t process) const {
    // Killing the process group misses a descendant that has left the group. The tree is scanned
    // first, because a descendant can be found only while its parent is alive.
    ProcessTree tree(process, 0);
    if (ownProcesses_ == 0)
        tree.scan();
    kill(-process, SIGKILL);
    kill(process, SIGKILL);
    for (const pid_t descendant : tree.processes())
        kill(descendant, SIGKILL);
}

TrialRun TrialRun::of(const Launch& launch) try {
    const auto process = Process::start(launch);
    std::string none;
    std::string printed;
    for (int tries = 0; tries < 100 && process->exchange(none, none, printed, 100);)
        ++tries;
    const int status = process->finish();
    process->exchange(none, none, printed, 0);
    return {status, QString::fromStdString(printed)};
} catch (const std::runtime_error& error) {
    return {-1, QString::fromUtf8(error.what())};
}

QString PosixSandbox::trial() const {
    const TrialRun run = TrialRun::of({"/bin/sh", {"-c", ":"}, "/usr/bin", false, {}, this});
    return run.status == 0         ? QString()
           : run.printed.isEmpty() ? Text::tr("exit status %1").arg(run.status)
                                   : excerpt(run.printed, 200);
}

const Sandbox* Sandbox::best() {
    return sandboxChoice().sandbox;
}

QString Sandbox::whyNone() {
    return sandboxChoice().whyNone;
}

} // namespace warren::platform
