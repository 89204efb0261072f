#include "programs/run/WarmCompiler.h"

#include "programs/run/ProcessChannel.h"
#include "programs/run/Program.h"

#include <QDir>
#include <QTemporaryDir>

#include <future>

namespace warren {
namespace {

struct SharedCompiler {
    std::mutex mutex;
    std::weak_ptr<WarmCompiler> compiler;
};

SharedCompiler& sharedCompiler() {
    static SharedCompiler shared;
    return shared;
}

} // namespace

/// The running compiler, and the folder in which it works.
class WarmCompiler::Service {
public:
    explicit Service(const Cancel& cancel) : cancel_(cancel) {}

    bool isRunningFor(const Recipe& recipe, bool confined) const {
        return channel_ != nullptr && command_ == recipe.warmCompiler->run && confined_ == confined;
    }

    std::optional<Output> compile(const Recipe& recipe, const QMap<QString, QByteArray>& classes,
                                  bool confined) {
        try {
            if (!isRunningFor(recipe, confined))
                start(*recipe.warmCompiler, confined);
            for (const char* part : {"src", "kit", "classes"})
                if (!QDir(folder_->filePath(part)).removeRecursively())
                    throw std::runtime_error("The compiler's folder cannot be emptied");
            for (const auto& [path, text] : recipe.files.toStdMap())
                writeScratchFile(folder_->filePath(path), text.toUtf8());
            for (const auto& [path, bytes] : classes.toStdMap())
                writeScratchFile(folder_->filePath("classes/" + path), bytes);
            channel_->resetLimits(buildTimeLimit);
            channel_->requests() += recipe.warmArguments.join('\t').toStdString() + '\n';
            // A status above 1 means that the compiler failed, and not the code.
            if (const int status = std::stoi(std::string(channel_->nextLine())); status <= 1)
                return Output{status, channel_->takePrinted(),
                              filesWithin(folder_->filePath("classes"))};
        } catch (const ProcessChannel::Broken&) {
            // The caller's own compiler will meet the same problem, and report it.
        } catch (const std::exception&) {
            // The same holds for a failure of the computer.
        }
        channel_.reset();
        return std::nullopt;
    }

private:
    void start(const Recipe& compiler, bool confined) {
        channel_.reset();
        folder_ = std::make_unique<QTemporaryDir>();
        if (!folder_->isValid())
            throw std::runtime_error("The compiler has no folder");
        platform::Launch launch = Program::build(compiler, confined, cancel_).launch;
        for (const auto& [path, bytes] : filesWithin(launch.folder + "/classes").toStdMap())
            writeScratchFile(folder_->filePath("compiler/" + path), bytes);
        launch.folder = folder_->path();
        launch.mayWrite = true;
        channel_ = std::make_unique<ProcessChannel>(launch, cancel_);
        command_ = compiler.run;
        confined_ = confined;
    }

    const Cancel& cancel_;
    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<ProcessChannel> channel_;
    QStringList command_;
    bool confined_ = false;
};

std::shared_ptr<WarmCompiler> WarmCompiler::share() {
    const std::lock_guard lock(sharedCompiler().mutex);
    std::shared_ptr<WarmCompiler> compiler = sharedCompiler().compiler.lock();
    if (compiler == nullptr)
        sharedCompiler().compiler = compiler = std::make_shared<WarmCompiler>();
    return compiler;
}

std::shared_ptr<WarmCompiler> WarmCompiler::existing() {
    const std::lock_guard lock(sharedCompiler().mutex);
    return sharedCompiler().compiler.lock();
}

WarmCompiler::WarmCompiler()
    : thread_([this] {
          Service service(isClosing_);
          while (const auto job = jobs_.take())
              (*job)(service);
      }) {}

WarmCompiler::~WarmCompiler() {
    isClosing_.request();
    jobs_.close();
    thread_.join();
}

std::optional<WarmCompiler::Output> WarmCompiler::compile(const Recipe& recipe,
                                                          const QMap<QString, QByteArray>& classes,
                                                          bool confined, const Cancel& cancel) {
    constexpr std::chrono::milliseconds patience(20);
    const auto promise = std::make_shared<std::promise<std::optional<Output>>>();
    std::future<std::optional<Output>> output = promise->get_future();
    // The job holds the promise weakly, so that it is skipped once this call has been cancelled.
    jobs_.put([wanted = std::weak_ptr(promise), recipe, classes, confined](Service& service) {
        if (const auto held = wanted.lock())
            held->set_value(service.compile(recipe, classes, confined));
    });
    while (output.wait_for(patience) != std::future_status::ready)
        cancel.check();
    return output.get();
}

void WarmCompiler::prepare(const Recipe& recipe, bool confined) {
    jobs_.put([recipe, confined](Service& service) {
        if (!service.isRunningFor(recipe, confined))
            service.compile(recipe.library ? *recipe.library : recipe, {}, confined);
    });
}

} // namespace warren
