#pragma once

#include "programs/Contestant.h"
#include "programs/run/Link.h"

namespace warren {

/// Plays games with a program by the protocol of docs/protocol.md, starting it again whenever
/// it breaks. The rules run here; the program is sent only what its player may know.
class ProgramSeat final : public Seat {
public:
    /// `hasStarted` is shared by all the seats of one program.
    ProgramSeat(const Contestant& contestant, std::atomic<bool>& hasStarted, const Cancel& cancel);

    void play(int count, const Dealer& deal, const Sink& sink) override;
    void record(Record& record) override;

private:
    struct Game {
        std::unique_ptr<Match> match;
        Record* record = nullptr;
        Played played = {};
        int moves = 0;
        bool isOver = false;
    };

    Link& linkFor(const Match& match);
    void greet(Link& link, Size size);
    Played playAlone(const Match& start, Record* record);
    void playTogether(std::vector<Game>& games);
    void takeReply(Game& game, std::string_view reply) const;
    Fault located(Fault fault) const;

    const Contestant& contestant_;
    std::atomic<bool>& hasStarted_;
    const Cancel& cancel_;
    std::vector<std::string> actions_;
    std::unique_ptr<Link> link_;
    Size size_;
    int capacity_ = 1;     ///< How many games the program can hold at once.
    bool mayGroup_ = true; ///< False once a group has broken.
    bool isUsed_ = false;  ///< Whether this process has been given a game.
    QString printedAtStart_;
};

} // namespace warren
