#pragma once

#include "core/Cancel.h"
#include "core/GameType.h"
#include "programs/run/AgentSource.h"
#include "programs/run/GameRunner.h"
#include "programs/run/Program.h"

namespace warren {

/// A player that is not a person: a built-in one, or someone's program. Cheap to copy.
class ComputerPlayer {
public:
    ComputerPlayer(const GameType& game, int builtIn);
    ComputerPlayer(const GameType& game, QString name, Program program);

    /// Returns the built-in player with this name, or builds the program at this path (a file,
    /// folder or archive). `first` selects whether the plain or the traced build is made now; the
    /// other build is made on demand. Throws InputError, ProgramError or Cancelled.
    static ComputerPlayer named(const GameType& game, const QString& name, bool confined,
                                const Cancel& cancel, Tracing first = Tracing::Off);
    /// Builds `source`. The toolchain is tested before a failure to build or start is blamed on the
    /// source. `budget` may be null. Throws ProgramError or Cancelled.
    static ComputerPlayer built(const GameType& game, const QString& name, const Source& source,
                                bool confined, const Cancel& cancel,
                                std::shared_ptr<Budget> budget = {}, Tracing first = Tracing::Off);
    /// Calls named() for the other side of `game`. Throws InputError, OpponentError or Cancelled.
    static ComputerPlayer opponentNamed(const GameType& game, const QString& name, bool confined,
                                        const Cancel& cancel);
    static ComputerPlayer best(const GameType& game);

    const GameType& game() const { return *game_; }
    const QString& name() const { return name_; }
    PlayerId id() const { return builds_ ? PlayerId::program(name_) : PlayerId::builtIn(name_); }
    /// Returns why this program was chosen, if the files held several players.
    const QString& whyPicked() const { return whyPicked_; }
    /// Returns null for a built-in player.
    const Program* program() const;

    /// Returns a copy that plays against `opponent`, a player of game().otherSide(). Pass nullopt
    /// for the game's default opponent.
    ComputerPlayer facing(const std::optional<ComputerPlayer>& opponent) const;
    /// Returns nullopt for the game's default opponent.
    std::optional<PlayerId> opponent() const;

    /// The results of these two functions must not outlive `cancel` or this object.
    std::unique_ptr<AgentSource> agentSource(Seat seat, const Cancel& cancel,
                                             Tracing tracing = Tracing::Off) const;
    std::unique_ptr<GameRunner> makeRunner(const Cancel& cancel,
                                           Tracing tracing = Tracing::Off) const;
    /// Returns a copy whose play() and trace() reproduce `fixed` on that record's board and against
    /// its opponent, even if the program would now choose other moves.
    ComputerPlayer withFixedGame(Record fixed) const;
    /// Returns a copy whose trace() records every line from this decision onwards, counted from 1.
    /// Builds the traced program if necessary, and may then throw as built() does.
    ComputerPlayer recordingFrom(int decision, const Cancel& cancel) const;
    Record play(const Board& board, const Cancel& cancel = Cancel()) const;
    /// Plays like play(), and also fills in Record::traces and Record::code for a program.
    Record trace(const Board& board, const Cancel& cancel = Cancel()) const;

private:
    class Builds;

    ComputerPlayer(const GameType& game, QString name, std::shared_ptr<Builds> builds);
    Record play(const Board& board, Tracing tracing, const Cancel& cancel) const;
    Record orFixedGame(Record record) const;

    const GameType* game_;
    QString name_;
    QString whyPicked_;
    int builtIn_ = -1;
    std::shared_ptr<const Record> fixedGame_;
    std::shared_ptr<Builds> builds_;
    std::shared_ptr<const ComputerPlayer> opponent_;
};

/// Returns the other side of `game`. Throws InputError if the game has only one side.
const GameType& otherSideOf(const GameType& game);

} // namespace warren
