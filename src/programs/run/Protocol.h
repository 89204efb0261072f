#pragma once

#include "core/GameType.h"
#include "programs/run/ProcessChannel.h"
#include "programs/run/Program.h"
#include "programs/run/TraceReader.h"

namespace warren {

/// One running program, spoken to as docs/protocol.md says. Whatever waits for it throws as a
/// Link does, and so do its agents.
class Protocol {
public:
    /// `game`, `program` and `cancel` must outlast it.
    Protocol(const GameType& game, const Program& program, const Cancel& cancel);

    /// Waits until the program is ready for boards of this size, and returns how many games it can
    /// hold at once.
    int greet(Size size);
    /// Starts a game in `slot`, and gives the agent that plays it, which must not outlast this.
    std::unique_ptr<Agent> start(int slot, const Briefing& briefing);
    void end(int slot);

    ProcessChannel& link() { return channel_; }
    /// What it has printed since this was last called, before its first game included.
    QString takePrinted() { return std::exchange(printedAtStart_, {}) + channel_.takePrinted(); }
    /// The program's files, with what its traces have said of them.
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
};

} // namespace warren
