#pragma once

#include <QStringList>

#include <memory>
#include <string>

namespace warren::platform {

class Sandbox;

/// The command to run in a Process, and what it may access.
struct Launch {
    /// Except on Windows, this text in an argument stands for the scratch folder, which differs
    /// each time.
    static constexpr auto scratchMark = "{warren-scratch}";

    QString program;
    QStringList arguments;
    QString folder;                   ///< The working directory.
    bool mayWrite = false;            ///< Whether the process may write to `folder`.
    QStringList visible = {};         ///< Readable paths, in addition to the system's.
    const Sandbox* sandbox = nullptr; ///< Null to run with the user's own access.
    QStringList environment = {};     ///< Extra NAME=VALUE settings.
};

/// A child process with resource limits and an empty standard input. In its environment,
/// WARREN_REQUESTS and WARREN_REPLIES name the channel's files (descriptors 3 and 4 on Linux and
/// macOS), and TMPDIR names a scratch folder. On Windows, WARREN_ARGUMENTS repeats the arguments,
/// tab-separated, for programs that would read them in a code page. Use the object only from the
/// thread that started it. The process and its children end with this object, or with Warren.
class Process {
public:
    /// Totals for the process and its descendants.
    struct Usage {
        double cpuSeconds = 0;
        qint64 memory = 0;
        int threads = 0;
        bool isAwake = false;
    };

    /// Throws std::runtime_error if the process cannot be started or confined.
    static std::unique_ptr<Process> start(const Launch& launch);

    Process() = default;
    virtual ~Process() = default;
    Q_DISABLE_COPY_MOVE(Process)

    /// Sends and removes as much of `requests` as possible, then waits up to `milliseconds` for
    /// output and appends it. Anything printed before a reply arrives no later than that reply.
    /// Returns false once the process has closed its reply channel.
    virtual bool exchange(std::string& requests, std::string& replies, std::string& printed,
                          int milliseconds) = 0;
    /// Measures the whole process tree, which is slow.
    virtual Usage usage() = 0;
    /// Returns the CPU time quickly, by reading only the processes that usage() has found.
    virtual double cpuSeconds() = 0;
    /// Hints that the process and this thread will take turns, which is much faster on a shared
    /// core.
    virtual void expectLockstep() = 0;
    /// Asks the process to stop, so that it can report where it was. Sends SIGTERM, or on Windows
    /// writes a line to the file that WARREN_STOP names.
    virtual void interrupt() = 0;
    /// Kills the process unless it ends soon, and returns its exit status: 128 + N for signal N.
    virtual int finish() = 0;
};

} // namespace warren::platform
