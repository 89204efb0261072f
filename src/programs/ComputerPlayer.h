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

    /// The built-in player with this name, or the program in the file, folder or archive at this
    /// path, which it builds. `first` says which of its two builds to make now, for trace() or for
    /// all else; the other is made when it is first needed. Throws InputError, ProgramError or
    /// Cancelled.
    static ComputerPlayer named(const GameType& game, const QString& name, bool confined,
                                const Cancel& cancel, Tracing first = Tracing::Off);
    /// Builds a source. Before any failure to build or start is laid to it, its toolchain is shown
    /// to work. `budget` may be null. Throws ProgramError or Cancelled.
    static ComputerPlayer built(const GameType& game, const QString& name, const Source& source,
                                bool confined, const Cancel& cancel,
                                std::shared_ptr<Budget> budget = {}, Tracing first = Tracing::Off);
    /// As named(), for the other side of `game`. Throws InputError, OpponentError or Cancelled.
    static ComputerPlayer opponentNamed(const GameType& game, const QString& name, bool confined,
                                        const Cancel& cancel);
    /// The best of a game's built-in players.
    static ComputerPlayer best(const GameType& game);

    const GameType& game() const { return *game_; }
    const QString& name() const { return name_; }
    PlayerId id() const { return builds_ ? PlayerId::program(name_) : PlayerId::builtIn(name_); }
    /// Why this program was picked, if it was one of several.
    const QString& whyPicked() const { return whyPicked_; }
    /// Null for a built-in player.
    const Program* program() const;

    /// The same player, with all its games against a player of game().otherSide(), or with nothing
    /// against the usual one.
    ComputerPlayer facing(const std::optional<ComputerPlayer>& opponent) const;
    /// Whom it faces; nothing for the usual opponent.
    std::optional<PlayerId> opponent() const;

    /// Neither of these may outlast `cancel` or this object.
    std::unique_ptr<AgentSource> agentSource(Seat seat, const Cancel& cancel,
                                             Tracing tracing = Tracing::Off) const;
    std::unique_ptr<GameRunner> makeRunner(const Cancel& cancel,
                                           Tracing tracing = Tracing::Off) const;
    /// The same player, except that on its board and against its opponent it plays as it did in
    /// `listed`, whatever its code or its own random numbers would do now.
    ComputerPlayer keeping(Record listed) const;
    /// Plays one game.
    Record play(const Board& board, const Cancel& cancel = Cancel()) const;
    /// The same game, with Record::traces and Record::code if the player is a program.
    Record trace(const Board& board, const Cancel& cancel = Cancel()) const;

private:
    class Builds;

    ComputerPlayer(const GameType& game, QString name, std::shared_ptr<Builds> builds);
    Record play(const Board& board, Tracing tracing, const Cancel& cancel) const;
    Record orListed(Record record) const;

    const GameType* game_;
    QString name_;
    QString whyPicked_;
    int builtIn_ = -1;
    std::shared_ptr<const Record> listed_;
    std::shared_ptr<Builds> builds_;
    std::shared_ptr<const ComputerPlayer> opponent_;
};

/// The other side of a game. Throws InputError if it has only one.
const GameType& otherSideOf(const GameType& game);

} // namespace warren
