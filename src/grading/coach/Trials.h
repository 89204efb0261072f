#pragma once

#include "grading/batch/Batch.h"
#include "grading/coach/CodeChanges.h"
#include "programs/ComputerPlayer.h"

#include <variant>

namespace warren {

/// Whenever the program shows one behaviour, it is given one of Coaching::alternatives() instead.
struct MoveChange {
    int behaviour;
    int alternative;
};

/// One way to make a program play differently. Either way, the changed player knows nothing that
/// the program could not know.
using Change = std::variant<MoveChange, CodeChange>;

/// Plays chosen games of a batch with a program, as it is or with a change. Any thread may use this
/// class. Its functions throw Cancelled, or ProgramError if the unchanged program cannot start.
class Trials {
public:
    using Games = QList<qint64>; ///< Indices into the batch, which may be past its last game.

    /// The arguments must outlive this object.
    Trials(const Batch& batch, const ComputerPlayer& player,
           const std::optional<ComputerPlayer>& opponent, const Cancel& cancel)
        : batch_(batch), player_(player), opponent_(opponent), cancel_(cancel) {}

    const Batch& batch() const { return batch_; }
    /// Returns null unless the program is in a language whose lines are traced.
    const Source* tracedSource() const;

    /// Stops after the first game in which the program passes a limit, as in an endless loop.
    QList<PlayedGame> play(const Games& games) const;
    /// Returns an empty list if the changed program does not build, passes a limit, or needs more
    /// than `seconds` for all the games.
    QList<PlayedGame> play(const Games& games, const Change& change, qint64 seconds) const;
    /// Plays the games with the lines that each decision ran, until `visit` returns false.
    void trace(const Games& games,
               const std::function<bool(qint64 game, const Record&)>& visit) const;
    Record recordOf(qint64 game, const std::vector<Move>& moves) const;

private:
    QList<PlayedGame> playWith(std::unique_ptr<AgentSource> player, const Games& games) const;
    QList<PlayedGame> playChanged(const Games& games, const MoveChange& change,
                                  qint64 seconds) const;
    QList<PlayedGame> playChanged(const Games& games, const CodeChange& change,
                                  qint64 seconds) const;

    const Batch& batch_;
    const ComputerPlayer& player_;
    const std::optional<ComputerPlayer>& opponent_;
    const Cancel& cancel_;
};

/// Returns `count` consecutive games, starting at `first`.
Trials::Games gamesFrom(qint64 first, qint64 count);

} // namespace warren
