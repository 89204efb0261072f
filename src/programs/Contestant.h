#pragma once

#include "core/Cancel.h"
#include "core/GameType.h"
#include "programs/run/Program.h"
#include "programs/run/Sitting.h"

namespace warren {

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

    /// The sitting must not outlast `cancel` or this object.
    std::unique_ptr<Sitting> sit(const Cancel& cancel) const;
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
