#include "programs/run/ProcessChannel.h"

#include "core/Files.h"
#include "core/Text.h"
#include "platform/System.h"
#include "programs/languages/ProgramError.h"

namespace warren {
namespace {

constexpr int tickMilliseconds = 40;
constexpr std::size_t printLimit = megabyte;
constexpr std::size_t printKept = megabyte / 16;
constexpr std::size_t replyLimit = megabyte / 16;
constexpr std::size_t finalLinesLimit = 2 * megabyte;
constexpr int threadLimit = 128;
constexpr qint64 memoryLimit = 1024 * megabyte;
/// Each reply earns this much CPU time, to cover the overhead of the kit and the pipe. Wine's pipes
/// take several times as long as Linux's.
constexpr double cpuSecondsForAReply = platform::isWindows ? 500e-6 : 50e-6;
constexpr std::string_view lastPrefix = "last ";

} // namespace

ProcessChannel::ProcessChannel(const platform::Launch& launch, const Cancel& cancel, Budget* budget)
    : cancel_(cancel), budget_(budget) {
    try {
        process_ = platform::Process::start(launch);
    } catch (const std::runtime_error& error) {
        throw ProgramError(ProgramError::Stage::Machine,
                           Text::tr("This computer could not start a program (%1).")
                               .arg(QString::fromUtf8(error.what())));
    }
    clock_.start();
}

void ProcessChannel::resetLimits(TimeLimit limit) {
    limit_ = limit;
    millisecondsWatched_ = repliesTaken_ = 0;
    // By its second task the program has started its child processes, so usage() finds them then.
    cpuAtStart_ = ++taskCount_ == 2 ? process_->usage().cpuSeconds : process_->cpuSeconds();
    millisecondsAsleep_ = 0;
    printedInAll_ = 0;
    printed_.clear();
}

bool ProcessChannel::exchange(int milliseconds) {
    cancel_.check();
    const std::size_t hadPrinted = printed_.size();
    const bool isOpen = process_->exchange(requests_, replies_, printed_, milliseconds);
    const std::size_t more = printed_.size() - hadPrinted;
    if (printedInAll_ + more > printKept) {
        printed_.resize(hadPrinted + printKept - std::min(printKept, printedInAll_));
        if (printedInAll_ <= printKept)
            printed_ += Text::tr("\n[The output is cut here: only its first %1 KB is kept.]\n")
                            .arg(printKept / 1024)
                            .toStdString();
    }
    printedInAll_ += more;
    return isOpen;
}

bool ProcessChannel::wait() {
    const std::size_t hadReplied = replies_.size();
    const auto untilDue = [&] {
        return static_cast<int>(inspectedAt_ + tickMilliseconds - clock_.elapsed());
    };
    const bool isOpen = exchange(std::max(1, untilDue()));
    if (printedInAll_ > printLimit)
        terminate(Fault::Kind::Flood,
                  Text::tr("It printed more than %1 MB in one game.").arg(printLimit / megabyte));
    // A program that has replied is idle, so prefer to measure it while a reply is outstanding.
    const bool isOwingReply = replies_.size() == hadReplied;
    if (isOpen && untilDue() <= (isOwingReply ? 0 : -tickMilliseconds))
        inspect(isOwingReply);
    return isOpen;
}

void ProcessChannel::charge(double cpuSeconds, qint64 millisecondsAsleep) {
    if (budget_ != nullptr &&
        (budget_->millisecondsUsed +=
         millisecondsAsleep +
         qRound64(1000 * (cpuSeconds - std::exchange(cpuCharged_, cpuSeconds)))) >
            1000 * budget_->seconds)
        throw ProgramError(ProgramError::Stage::Budget,
                           Text::tr("It used up its budget of %1 s.").arg(budget_->seconds));
}

void ProcessChannel::inspect(bool isOwingReply) {
    const auto usage = process_->usage();
    // A longer gap means that Warren itself was suspended or kept waiting.
    const qint64 watched =
        std::min<qint64>(clock_.elapsed() - inspectedAt_, qint64{2} * tickMilliseconds);
    inspectedAt_ = clock_.elapsed();
    const qint64 asleep = isOwingReply && !usage.isAwake ? watched : 0;
    millisecondsWatched_ += watched;
    millisecondsAsleep_ += asleep;
    charge(usage.cpuSeconds, asleep);
    if (usage.threads > threadLimit)
        throw Broken{{Fault::Kind::Crash,
                      Text::tr("It started more than %1 processes or threads.").arg(threadLimit)}};
    if (usage.memory > memoryLimit)
        throw Broken{{Fault::Kind::Crash,
                      Text::tr("It used more than %1 MB of memory.").arg(memoryLimit / megabyte)}};
    if (usage.cpuSeconds - cpuAtStart_ >
        limit_.cpuSeconds + cpuSecondsForAReply * static_cast<double>(repliesTaken_))
        terminate(Fault::Kind::Timeout,
                  Text::tr("It used more than %1 s of CPU time. Is there a loop that never ends?")
                      .arg(limit_.cpuSeconds));
    if (millisecondsAsleep_ > qint64{1000} * limit_.sleepSeconds)
        terminate(Fault::Kind::Timeout,
                  Text::tr("It slept or waited for more than %1 s.").arg(limit_.sleepSeconds));
    if (millisecondsWatched_ > qint64{1000} * limit_.wallSeconds + repliesTaken_)
        throw ProgramError(
            ProgramError::Stage::Machine,
            Text::tr("This computer is too busy: in %1 s, it hardly let the program run.")
                .arg(limit_.wallSeconds));
}

void ProcessChannel::terminate(Fault::Kind kind, const QString& message) {
    constexpr int graceMilliseconds = platform::isWindows ? 2000 : 500;
    // A kit answers the interruption with the line that the program had reached.
    process_->interrupt();
    requests_.clear();
    replies_.erase(0, std::exchange(repliesRead_, 0));
    const qint64 deadline = clock_.elapsed() + graceMilliseconds;
    while (clock_.elapsed() < deadline && replies_.size() < finalLinesLimit &&
           exchange(tickMilliseconds)) {
    }
    const std::size_t last = ('\n' + replies_).rfind('\n' + std::string(lastPrefix));
    finalLines_ = replies_.substr(0, last == std::string::npos ? 0 : last);
    Fault fault = last == std::string::npos
                      ? Fault{kind, {}}
                      : faultIn(std::string_view(replies_).substr(last + lastPrefix.size()), kind);
    fault.message = message;
    throw Broken{fault};
}

std::string_view ProcessChannel::nextLine() {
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
    ++repliesTaken_;
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    if (line.starts_with(lastPrefix))
        throw Broken{faultIn(line.substr(lastPrefix.size()), Fault::Kind::Crash)};
    return line;
}

int ProcessChannel::runToEnd() {
    while (wait())
        replies_.clear();
    const int status = process_->finish();
    wait();
    return status;
}

QString ProcessChannel::takePrinted() {
    return QString::fromStdString(std::exchange(printed_, {}));
}

Fault ProcessChannel::faultIn(std::string_view words, Fault::Kind kind) {
    const QString text = QString::fromUtf8(words.data(), static_cast<qsizetype>(words.size()));
    return {kind,
            excerpt(text.section(' ', 2), 300),
            {text.section(' ', 0, 0), text.section(' ', 1, 1).toInt()}};
}

} // namespace warren
