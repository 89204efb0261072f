#pragma once

#include "programs/run/Protocol.h"
#include "programs/run/Sitting.h"

namespace warren {

/// Plays games with a program, as many at once as it can hold, and starts it again whenever it
/// breaks. The rules run here.
class ProgramSitting final : public Sitting {
public:
    /// `hasStarted` is shared by all the sittings of one program.
    ProgramSitting(const GameType& game, const Program& program, std::atomic<bool>& hasStarted,
                   const Cancel& cancel)
        : game_(game), program_(program), hasStarted_(hasStarted), cancel_(cancel) {}

    void play(int count, const Starts& starts, const Sink& sink) override;
    void playDealt(Size size, int count, const Seeds& seeds, const Sink& sink) override;
    Record record(const Match& start, const Record& blank) override;

private:
    using Matches = std::vector<std::unique_ptr<Match>>;

    void prepare(const Match& match);
    std::vector<Played> playTogether(Matches matches);
    Played playAlone(const Match& start, Record* record);
    QList<TracedFile> codeIfTraced() const;

    const GameType& game_;
    const Program& program_;
    std::atomic<bool>& hasStarted_;
    const Cancel& cancel_;
    std::unique_ptr<Protocol> protocol_;
    Size size_;
    int capacity_ = 1;     ///< How many games the program can hold at once.
    bool mayGroup_ = true; ///< False once a group has broken.
    bool isUsed_ = false;  ///< Whether this process has finished a game.
};

} // namespace warren
