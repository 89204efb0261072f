#include "platform/Sandbox.h"
#include "platform/windows/Pipe.h"
#include "platform/windows/Spawn.h"

#include <QDir>
#include <QTemporaryDir>

namespace warren::platform {
namespace {

class WindowsProcess final : public Process {
public:
    explicit WindowsProcess(Launch launch) {
        if (!scratch_.isValid())
            throw std::runtime_error(Text::tr("Cannot make a temporary folder: %1")
                                         .arg(scratch_.errorString())
                                         .toStdString());
        launch.environment << "WARREN_REQUESTS=" + requests_.name()
                           << "WARREN_REPLIES=" + replies_.name() << "WARREN_STOP=" + stop_.name();
        process_ = spawn(launch, job_, printed_.name(), scratch_.path());
    }

    bool exchange(std::string& requests, std::string& replies, std::string& printed,
                  int milliseconds) override {
        requests_.write(requests);
        stop_.write(stopWord_);
        // A compiler never opens the reply pipe, so wait for the process to exit too. Its handle
        // comes last, because the wait reports the first handle that is ready.
        std::vector<HANDLE> waits{replies_.event(), printed_.event(),
                                  requests.empty() ? nullptr : requests_.event(), process_.get()};
        std::erase(waits, nullptr);
        const DWORD ready = WaitForMultipleObjects(static_cast<DWORD>(waits.size()), waits.data(),
                                                   FALSE, static_cast<DWORD>(milliseconds));
        const bool hasEnded = ready == WAIT_OBJECT_0 + waits.size() - 1;
        // Reading in this order delivers output printed before a reply together with that reply.
        const bool hasReplied = replies_.read(replies);
        printed_.read(printed);
        return hasReplied || !(hasEnded || replies_.isClosed());
    }

    Usage usage() override { return job_.usage(); }
    double cpuSeconds() override { return job_.cpuSeconds(); }
    void expectLockstep() override {}
    void interrupt() override { stopWord_ = "stop\n"; }

    int finish() override {
        // A process closes its pipes a moment before its status can be read.
        constexpr DWORD patienceMilliseconds = 2000;
        WaitForSingleObject(process_.get(), patienceMilliseconds);
        job_.end();
        DWORD status = 0;
        GetExitCodeProcess(process_.get(), &status);
        return static_cast<int>(status);
    }

private:
    // scratch_ is declared before job_, because it can be removed only after the job has ended.
    QTemporaryDir scratch_{QDir::tempPath() + "/warren-scratch-XXXXXX"};
    Pipe requests_{Pipe::Way::ToProgram};
    Pipe stop_{Pipe::Way::ToProgram};
    Pipe replies_{Pipe::Way::FromProgram};
    Pipe printed_{Pipe::Way::FromProgram};
    Job job_;
    Handle process_;
    std::string stopWord_;
};

} // namespace

std::unique_ptr<Process> Process::start(const Launch& launch) {
    return std::make_unique<WindowsProcess>(launch);
}

const Sandbox* Sandbox::best() {
    return nullptr;
}

QString Sandbox::whyNone() {
    return Text::tr("Warren has no confinement on Windows");
}

} // namespace warren::platform
