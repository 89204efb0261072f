#pragma once

#include "core/Cancel.h"
#include "core/GameType.h"
#include "programs/run/Program.h"

#include <functional>

namespace warren {

/// One finished game.
struct Played {
    Outcome outcome;
    std::optional<Fault> fault = {};
    std::uint64_t trace = 0; ///< For a program: the same whenever it made the same moves.
};

/// A player at work in one thread. Its methods throw Cancelled on request, and ProgramError if
/// its program has never started.
class Seat {
public:
    using Dealer = std::function<std::unique_ptr<Match>(int index)>;
    /// Takes each game in order, and returns false to hear of no more.
    using Sink = std::function<bool(Played played)>;

    Seat() = default;
    virtual ~Seat() = default;
    Q_DISABLE_COPY_MOVE(Seat)

    /// Plays games 0 to `count` - 1, which must have the same size.
    virtual void play(int count, const Dealer& deal, const Sink& sink) = 0;
    /// Plays one game, keeping its moves and notes in `record`, which names the board.
    virtual void record(Record& record) = 0;
};

/// A player that is not a person: a built-in one, or someone's program. Cheap to copy.
class Contestant {
public:
    Contestant(const GameType& game, int builtIn);
    Contestant(const GameType& game, QString name, Program program);

    /// The built-in player with this name, or the program at this path, which it builds.
    /// Throws InputError, ProgramError or Cancelled.
    static Contestant named(const GameType& game, const QString& name, bool confined,
                            const Cancel& cancel);
    /// The best of a game's built-in players.
    static Contestant best(const GameType& game);

    const GameType& game() const { return *game_; }
    const QString& name() const { return name_; }
    /// Null for a built-in player.
    const Program* program() const { return program_.get(); }

    /// The seat must not outlast `cancel` or this object.
    std::unique_ptr<Seat> sit(const Cancel& cancel) const;
    /// Plays one game.
    Record play(const Board& board, const Cancel& cancel = Cancel()) const;

private:
    const GameType* game_;
    QString name_;
    int builtIn_ = -1;
    std::shared_ptr<const Program> program_;
    std::shared_ptr<std::atomic<bool>> hasStarted_;
};

} // namespace warren
