#pragma once

#include "core/GameType.h"
#include "programs/run/GameRunner.h"

namespace warren {

/// The games of a grade. Game k has the seed seedInBatch(seed, k), unless there are levels.
struct Batch {
    static constexpr qint64 mostGames = 100'000'000;
    static constexpr int mostJobs = 256;
    /// What a grade uses unless told otherwise, and so what students practise on.
    static constexpr Seed practiceSeed = 1;

    const GameType* game = nullptr;
    Size size; ///< With levels, that of the largest.
    Seed seed = practiceSeed;
    qint64 games = 10'000;
    /// Whether the best built-in player also plays each game that is won, for Totals::efficiency.
    bool measuresEfficiency = false;
    /// Boards to play in turn, and round again, in place of generated ones. Set by onLevels().
    QList<Board> levels = {};
    /// Whom the player faces, for reports; nothing for the usual one. A BatchRun fills it in.
    std::optional<PlayerId> opponent = {};

    /// Each of these boards once, since a board fixes the player's random numbers too.
    /// Throws InputError if there are none, or one is broken or of another game.
    static Batch onLevels(const GameType& game, const QList<Board>& levels);

    Board boardOf(qint64 index) const;
    QString idOf(qint64 index) const { return boardOf(index).id; }
    std::unique_ptr<Match> deal(qint64 index) const;
    /// What is played on, for a heading: the size, the one level's ID, or the number of levels.
    QString boardsText() const;
    /// The seconds of CPU time and sleep that one program gets for all these games.
    qint64 usualBudget() const;
    /// The totals before any game.
    Totals begin() const;
    /// Has a sitting play `count` of the games, whose indexes `indexOf` gives.
    void play(GameRunner& runner, int count, const std::function<qint64(int)>& indexOf,
              const GameRunner::Sink& sink) const;
};

} // namespace warren
