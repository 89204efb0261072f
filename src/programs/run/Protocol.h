#pragma once

#include "core/GameType.h"
#include "programs/run/ProcessChannel.h"
#include "programs/run/Program.h"
#include "programs/run/TraceReader.h"

namespace warren {

/// Talks to one running program, as docs/protocol.md specifies. Methods that wait, including those
/// of the agents, throw what ProcessChannel throws.
class Protocol {
public:
    /// `game`, `program` and `cancel` must outlive this object.
    Protocol(const GameType& game, const Program& program, const Cancel& cancel);

    /// Does the handshake, and returns how many games of this size the program can play at once.
    int handshake(Size size);
    /// Starts a game in `slot` and returns its agent, which must not outlive this object.
    std::unique_ptr<Agent> start(int slot, const Briefing& briefing);
    void end(int slot);

    ProcessChannel& channel() { return channel_; }
    /// Returns the program's output since the last call, including any from its start-up.
    QString takePrinted() { return std::exchange(printedAtStart_, {}) + channel_.takePrinted(); }
    /// Returns the program's files, with the lines that its traces report as runnable.
    QList<TracedFile> code() const;

private:
    class Slot;

    Answer nextAnswer();
    void readNote(std::string_view note);
    std::optional<Trace> takeTrace();

    const GameType& game_;
    const Program& program_;
    ProcessChannel channel_;
    std::vector<std::string> actions_;
    std::vector<int> numbers_;
    QString printedAtStart_;
    TraceReader traces_;
    qint64 bytesOfNotes_ = 0;
    qint64 bytesOfLines_ = 0;
};

} // namespace warren
