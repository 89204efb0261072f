#include "programs/run/Protocol.h"

#include "core/Text.h"

#include <charconv>

namespace warren {
namespace {

constexpr int protocolVersion = 1;
constexpr qint64 noteLimit = 8 * megabyte;

void appendNumber(std::string& line, std::int64_t number) {
    std::array<char, 24> digits{' '};
    line.append(digits.data(),
                std::to_chars(digits.data() + 1, digits.data() + digits.size(), number).ptr);
}

void appendLine(std::string& line, std::string_view word, std::initializer_list<std::int64_t> first,
                const std::vector<int>& rest) {
    line += word;
    for (const std::int64_t number : first)
        appendNumber(line, number);
    for (const int number : rest)
        appendNumber(line, number);
    line += '\n';
}

/// Removes the first word of `text` and returns it.
std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
}

ProcessChannel::Broken protocolError(std::string_view reply) {
    return {{Fault::Kind::Crash, Text::tr("It broke the protocol by replying \"%1\".")
                                     .arg(excerpt(QString::fromStdString(std::string(reply))))}};
}

} // namespace

/// The agent for one of the games that the program has in progress.
class Protocol::Slot final : public Agent {
public:
    Slot(Protocol& protocol, int slot) : protocol_(protocol), slot_(slot) {}

    void prompt(const Observation& observation) override {
        protocol_.numbers_.clear();
        observation.appendTo(protocol_.numbers_);
        appendLine(protocol_.channel_.requests(), "turn", {slot_}, protocol_.numbers_);
    }

    Answer answer(const Observation& /*observation*/) override { return protocol_.nextAnswer(); }

    QString takePrinted() override { return protocol_.takePrinted(); }
    std::optional<Trace> takeTrace() override { return protocol_.takeTrace(); }

private:
    Protocol& protocol_;
    int slot_;
};

Protocol::Protocol(const GameType& game, const Program& program, const Cancel& cancel)
    : game_(game), program_(program), channel_(program.launch, cancel, program.budget.get()),
      traces_(program.originals) {
    for (const QString& action : game.info().actions)
        actions_.push_back(action.toStdString());
}

int Protocol::handshake(Size size) {
    channel_.resetLimits(startTimeLimit);
    const std::string hello =
        "warren " + std::to_string(protocolVersion) + ' ' + game_.info().family.toStdString();
    appendLine(channel_.requests(), hello, {size.rows, size.columns}, {});
    std::string_view reply = channel_.nextLine();
    for (; TraceReader::isNote(reply.substr(0, reply.find(' '))); reply = channel_.nextLine())
        readNote(reply);
    std::string_view rest = reply;
    if (takeWord(rest) != "ready")
        throw protocolError(reply);
    int capacity = 1;
    std::from_chars(rest.data(), rest.data() + rest.size(), capacity);
    printedAtStart_ = channel_.takePrinted();
    return capacity;
}

std::unique_ptr<Agent> Protocol::start(int slot, const Briefing& briefing) {
    bytesOfNotes_ = bytesOfLines_ = 0;
    traces_.startGame();
    appendLine(channel_.requests(), "start", {slot, static_cast<std::int64_t>(briefing.generator)},
               briefing.facts);
    return std::make_unique<Slot>(*this, slot);
}

void Protocol::end(int slot) {
    appendLine(channel_.requests(), "end", {slot}, {});
}

QList<TracedFile> Protocol::code() const {
    return traces_.describe(program_.source ? program_.source->files : QList<SourceFile>());
}

Answer Protocol::nextAnswer() {
    for (;;) {
        const std::string_view reply = channel_.nextLine();
        std::string_view rest = reply;
        const std::string_view word = takeWord(rest);
        if (const auto found = std::ranges::find(actions_, word); found != actions_.end())
            return Move{static_cast<Action>(found - actions_.begin()),
                        game_.narrator().readNote(rest)};
        if (word == "fail")
            return program_.located(ProcessChannel::faultIn(rest, Fault::Kind::Error));
        if (word == "quit")
            return Quit();
        if (!TraceReader::isNote(word))
            throw protocolError(reply);
        readNote(reply);
    }
}

void Protocol::readNote(std::string_view note) {
    channel_.discountLine();
    if (program_.isTraced())
        traces_.read(note);
    // The notes on lines have their own allowance, so that recording them cannot lose a game.
    (ExecutionReader::isNote(note) ? bytesOfLines_ : bytesOfNotes_) += std::ssize(note) + 1;
    if (bytesOfNotes_ > noteLimit || bytesOfLines_ > 2 * noteLimit)
        channel_.terminate(
            Fault::Kind::Flood,
            Text::tr("It sent more than %1 MB of notes in one game.").arg(noteLimit / megabyte));
}

std::optional<Trace> Protocol::takeTrace() {
    if (!program_.isTraced())
        return std::nullopt;
    traces_.readAll(channel_.takeFinalLines());
    return traces_.take();
}

} // namespace warren
