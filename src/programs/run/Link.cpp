#include "programs/run/Link.h"

#include "core/Files.h"
#include "core/Text.h"
#include "programs/languages/ProgramError.h"

namespace warren {
namespace {

constexpr int tickMilliseconds = 40;
constexpr std::size_t printLimit = megabyte;
constexpr std::size_t printKept = megabyte / 16;
constexpr std::size_t replyLimit = megabyte / 16;
constexpr int threadLimit = 128;
constexpr qint64 memoryLimit = 1024 * megabyte;
constexpr std::string_view lastWords = "last ";

} // namespace

Link::Link(const platform::Launch& launch, const Cancel& cancel) : cancel_(cancel) {
    try {
        process_ = platform::Process::start(launch);
    } catch (const std::runtime_error& error) {
        throw ProgramError(ProgramError::Stage::Toolchain, QString::fromUtf8(error.what()));
    }
    clock_.start();
}

void Link::allow(Allowance allowance) {
    allowance_ = allowance;
    startedAt_ = clock_.elapsed();
    // By its second piece of work the program has started its processes, so find them then.
    cpuAtStart_ = ++allowances_ == 2 ? process_->usage().cpuSeconds : process_->cpuSeconds();
    millisecondsAsleep_ = 0;
    printedInAll_ = 0;
    printed_.clear();
}

bool Link::wait() {
    cancel_.check();
    const std::size_t hadPrinted = printed_.size();
    const bool isOpen = process_->exchange(requests_, replies_, printed_, tickMilliseconds);
    if (const std::size_t more = printed_.size() - hadPrinted; more > 0) {
        printed_.resize(hadPrinted +
                        std::min(more, printKept - std::min(printKept, printedInAll_)));
        printedInAll_ += more;
    }
    if (printedInAll_ > printLimit)
        giveUp(Fault::Kind::Flood,
               Text::tr("It printed more than %1 MB in one game.").arg(printLimit / megabyte));
    if (isOpen && clock_.elapsed() - inspectedAt_ >= tickMilliseconds)
        inspect();
    return isOpen;
}

void Link::inspect() {
    const auto usage = process_->usage();
    const qint64 now = clock_.elapsed();
    // If Warren itself was kept waiting, the program was only waiting for Warren.
    if (!usage.isAwake)
        millisecondsAsleep_ += std::min<qint64>(now - inspectedAt_, qint64{2} * tickMilliseconds);
    inspectedAt_ = now;
    if (usage.threads > threadLimit)
        throw Broken{{Fault::Kind::Crash,
                      Text::tr("It started more than %1 processes or threads.").arg(threadLimit)}};
    if (usage.memory > memoryLimit)
        throw Broken{{Fault::Kind::Crash,
                      Text::tr("It used more than %1 MB of memory.").arg(memoryLimit / megabyte)}};
    if (usage.cpuSeconds - cpuAtStart_ > allowance_.cpuSeconds)
        giveUp(Fault::Kind::Timeout,
               Text::tr("It used more than %1 s of CPU time. Is there a loop that never ends?")
                   .arg(allowance_.cpuSeconds));
    if (millisecondsAsleep_ > qint64{1000} * allowance_.sleepSeconds)
        giveUp(Fault::Kind::Timeout,
               Text::tr("It slept or waited for more than %1 s.").arg(allowance_.sleepSeconds));
    if (now - startedAt_ > qint64{1000} * allowance_.wallSeconds)
        giveUp(Fault::Kind::Timeout,
               Text::tr("It took more than %1 s.").arg(allowance_.wallSeconds));
}

void Link::giveUp(Fault::Kind kind, const QString& message) {
    constexpr int graceMilliseconds = 500;
    // A kit answers the interruption with the line that the program had reached.
    process_->interrupt();
    requests_.clear();
    replies_.clear();
    const qint64 deadline = clock_.elapsed() + graceMilliseconds;
    for (std::string ignored; clock_.elapsed() < deadline && replies_.size() < replyLimit;
         ignored.clear()) {
        cancel_.check();
        if (!process_->exchange(requests_, replies_, ignored, tickMilliseconds))
            break;
    }
    const std::size_t last = replies_.rfind(lastWords);
    Fault fault = last == std::string::npos
                      ? Fault{kind, {}}
                      : faultIn(std::string_view(replies_).substr(last + lastWords.size()), kind);
    fault.message = message;
    throw Broken{fault};
}

std::string_view Link::nextLine() {
    std::size_t end = replies_.find('\n', repliesRead_);
    while (end == std::string::npos) {
        replies_.erase(0, std::exchange(repliesRead_, 0));
        if (replies_.size() > replyLimit)
            throw Broken{
                {Fault::Kind::Crash, Text::tr("It broke the protocol: a reply has no end.")}};
        if (!wait())
            throw Broken{
                {Fault::Kind::Crash, Text::tr("It ended before the game did, with exit status %1.")
                                         .arg(process_->finish())}};
        end = replies_.find('\n');
    }
    std::string_view line = std::string_view(replies_).substr(repliesRead_, end - repliesRead_);
    repliesRead_ = end + 1;
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    if (line.starts_with(lastWords))
        throw Broken{faultIn(line.substr(lastWords.size()), Fault::Kind::Crash)};
    return line;
}

int Link::runToEnd() {
    while (wait())
        replies_.clear();
    const int status = process_->finish();
    wait();
    return status;
}

QString Link::takePrinted() {
    return QString::fromStdString(std::exchange(printed_, {}));
}

Fault Link::faultIn(std::string_view words, Fault::Kind kind) {
    const QString text = QString::fromUtf8(words.data(), static_cast<qsizetype>(words.size()));
    return {kind, excerpt(text.section(' ', 2), 300), text.section(' ', 0, 0),
            text.section(' ', 1, 1).toInt()};
}

} // namespace warren
