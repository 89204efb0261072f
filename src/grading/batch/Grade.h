#pragma once

#include "grading/batch/Batch.h"
#include "grading/batch/Statistics.h"
#include "programs/ComputerPlayer.h"

#include <map>

namespace warren {

/// One lost game.
struct Loss {
    qint64 index = 0; ///< The game's index in its batch.
    int steps = 0;
    int cause = 0; ///< An index into the game's causes, or Grade::faultCause().
    std::optional<Fault> fault = {};
    PackedMoves kept = {};
};

/// How a player did on boards of another size than the batch's.
struct SizeCheck {
    Size size;
    qint64 games = 0;
    qint64 wins = 0;
    qint64 faults = 0;
    QString firstFault; ///< The ID of the first game that failed, and the failure.
};

/// The games that a player won because its opponent's program failed.
struct Forfeits {
    qint64 games = 0;
    qint64 unplayed = 0; ///< How many were not played, because the opponent was stopped.
    std::array<qint64, 4> faultKinds{};
    QString first = {}; ///< The opponent's first failure.
};

/// How a player did on a batch: the totals, some of the losses, and the checks.
struct Grade : Totals {
    /// Whether the program plays the same game the same way twice and, if not, why.
    enum class Repeats { Yes, OwnChance, KeptState };
    /// The first this many losses of each cause are kept.
    static constexpr int lossesKept = 100;

    Batch batch;
    QString player;
    qint64 faults = 0;
    qint64 unplayed = 0; ///< Games counted as lost because the program was stopped early.
    std::vector<Loss> losses;
    std::vector<qint64> causes;         ///< How many losses had each cause.
    std::array<qint64, 4> faultKinds{}; ///< How many failures were of each Fault::Kind.
    QList<SizeCheck> checks;
    Repeats repeats = Repeats::Yes;
    QString otherRules; ///< The game that the program was written for, if that is another game.
    Forfeits forfeits;
    std::vector<PlayedGame> listed; ///< The first Batch::listedGames games that were played.
    /// The sum of the efficiencies of GameInfo::bestFairPlayer() on these games, if it is measured.
    double fairEfficiency = 0;
    /// The same player's grade on a few practice games, whose losses a student may see. May be
    /// null.
    std::shared_ptr<const Grade> practice;

    Grade() = default;
    Grade(const Batch& batch, QString player);

    /// Counts the next game of the batch.
    void add(const PlayedGame& played);
    /// Returns whether the program has failed so often, in ways that cost time, that it must stop.
    bool isHopeless() const;
    /// Returns whether the program or its opponent is stopped for failing too often.
    bool isStopped() const;

    const GameInfo& info() const { return batch.game->info(); }
    const Scoring& scoring() const { return batch.game->scoring(); }
    Interval interval() const { return wilsonInterval(wins, games); }
    int faultCause() const { return static_cast<int>(scoring().terms().causes.size()); }
    QString causeName(int cause) const;
    /// Returns a game as the program played it, or nullopt if the moves were not kept.
    std::optional<Record> recordOf(qint64 index, const PackedMoves& kept,
                                   const std::optional<Fault>& fault) const;
    double meanFairEfficiency() const {
        return games == 0 ? 0 : fairEfficiency / static_cast<double>(games);
    }
    /// Returns whether the program fails far more often on boards of another size.
    bool failsAtOtherSizes() const;
    /// Returns whether the player fails, or does far worse, only on boards of another size.
    bool breaksAtOtherSizes() const;
};

/// Returns whether these counts of failures in the first `games` games should stop a program.
bool isHopeless(const std::array<qint64, 4>& faultKinds, qint64 games);

/// How a second player did on the same games as the graded player.
struct Comparison {
    Grade other;
    qint64 gained = 0; ///< Games in which the graded player did better than the other.
    qint64 lost = 0;
    std::vector<qint64> gainedGames; ///< The indexes of the first few games gained.
    std::vector<qint64> lostGames;
    std::map<qint64, PlayedGame> listed; ///< The listed games, as the graded player played them.

    void add(qint64 index, const PlayedGame& graded, const Outcome& others);
    double chance() const { return chanceOfSplit(gained, lost); }
    bool isSignificant() const { return chance() < 0.05; }
};

/// A grade, with its comparison against a second player if one was asked for.
struct ComparedGrade {
    Grade grade;
    std::optional<Comparison> comparison;

    /// Returns the game with this ID as the graded program played it, if its moves were kept.
    std::optional<Record> listedGame(const QString& id) const;
};

} // namespace warren
