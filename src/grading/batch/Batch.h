#pragma once

#include "core/GameType.h"
#include "programs/run/GameRunner.h"

namespace warren {

/// Says which games a grade plays. Game k has the seed seedOfGame(seed, k), unless there are
/// levels.
struct Batch {
    /// Whose efficiency is measured, which makes the best built-in player play the games too.
    enum class Efficiency { None, Own, OwnAndFairBest };

    static constexpr qint64 mostGames = 100'000'000;
    static constexpr int mostJobs = 256;
    /// The seed of a single grade by default, and so the seed that students practise on.
    static constexpr Seed practiceSeed = 1;

    const GameType* game = nullptr;
    Size size; ///< With levels, this is the size of the largest level.
    Seed seed = practiceSeed;
    qint64 games = 10'000;
    Efficiency efficiency = Efficiency::None;
    /// If there are any, these boards are played in rotation instead of generated boards.
    QList<Board> levels = {};
    /// The opponent to name in reports, or nullopt for the game's default. BatchRun sets this.
    std::optional<PlayerId> opponent = {};

    int listedGames = 0;   ///< How many of the first games to keep in Grade::listed.
    int practiceGames = 0; ///< How many games of the practice seed to play for Grade::practice.

    /// Plays each level once, since a board also fixes the player's random numbers. Throws
    /// InputError if there is no level, or a level is broken or belongs to another game.
    static Batch onLevels(const GameType& game, const QList<Board>& levels);

    /// Returns the games of Grade::practice.
    Batch practice() const {
        return {.game = game, .size = size, .games = practiceGames, .opponent = opponent};
    }
    /// Returns whether students cannot know these games, and so must not be shown them.
    bool isSecret() const { return levels.isEmpty() && seed != practiceSeed; }
    Board boardOf(qint64 index) const;
    QString idOf(qint64 index) const { return boardOf(index).id; }
    std::unique_ptr<Match> deal(qint64 index) const;
    /// Describes the boards for a heading: their size, the only level's ID, or how many levels.
    QString boardsText() const;
    /// Returns the seconds of CPU time and sleep that one program gets for all these games.
    qint64 defaultBudget() const;
    /// Returns the totals as they stand before any game.
    Totals begin() const;
    /// Plays `count` of the games on `runner`. `indexOf` gives each game's index in the batch.
    void play(GameRunner& runner, int count, const std::function<qint64(int)>& indexOf,
              const GameRunner::Sink& sink) const;
};

} // namespace warren
