#pragma once

#include <QStringList>

#include <memory>
#include <string>

namespace warren::platform {

class Sandbox;

struct Launch {
    QString program;
    QStringList arguments;
    QString folder;           ///< Its working folder.
    bool mayWrite = false;    ///< Whether it may change that folder.
    QStringList visible = {}; ///< The files and folders that it may read besides the system's.
    const Sandbox* sandbox = nullptr; ///< Null to run with the user's own access.
    QStringList environment = {};     ///< NAME=VALUE settings beyond those that all get.
};

/// A child process with capped resources and an empty standard input. WARREN_REQUESTS and
/// WARREN_REPLIES in its environment name the files of its channel, which on Linux are also its
/// descriptors 3 and 4. On Windows, WARREN_ARGUMENTS repeats its arguments with tabs between, for a
/// program that would read them in a code page. TMPDIR names its scratch folder. Use it from the
/// thread that started it: it and its children end with this object, or with Warren.
class Process {
public:
    /// Totals for the process and all that it started.
    struct Usage {
        double cpuSeconds = 0;
        qint64 memory = 0;
        int threads = 0;
        bool isAwake = false;
    };

    /// Throws std::runtime_error if no process can be made, or confined as asked.
    static std::unique_ptr<Process> start(const Launch& launch);

    Process() = default;
    virtual ~Process() = default;
    Q_DISABLE_COPY_MOVE(Process)

    /// Sends what it can of `requests`, removing that, and waits up to `milliseconds` for output,
    /// which it appends. Anything printed before a reply arrives no later than that reply.
    /// False once the process has closed its replies.
    virtual bool exchange(std::string& requests, std::string& replies, std::string& printed,
                          int milliseconds) = 0;
    /// A full count, which takes a moment.
    virtual Usage usage() = 0;
    /// Quick, as it covers only the processes that usage() has found.
    virtual double cpuSeconds() = 0;
    /// Says that it and this thread will take turns. On one core, a turn takes a fraction of the
    /// time that waking another core does.
    virtual void expectLockstep() = 0;
    /// Asks it to end, so that it can say where it was: by SIGTERM, or on Windows by a line in the
    /// file that WARREN_STOP names.
    virtual void interrupt() = 0;
    /// Ends it if it has not ended, and returns its exit status: 128 + N for signal N.
    virtual int finish() = 0;
};

} // namespace warren::platform
