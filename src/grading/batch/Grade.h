#pragma once

#include "grading/batch/Batch.h"
#include "grading/batch/Statistics.h"
#include "programs/ComputerPlayer.h"

#include <map>

namespace warren {

/// One lost game.
struct Loss {
    qint64 index = 0; ///< In its batch.
    int steps = 0;
    int cause = 0; ///< An index into the game's causes; one past them for a program's failure.
    std::optional<Fault> fault = {};
    PackedMoves kept = {};
};

/// How a player did at another size.
struct SizeCheck {
    Size size;
    qint64 games = 0;
    qint64 wins = 0;
    qint64 faults = 0;
    QString firstFault; ///< With its game's ID.
};

/// The games that a player won because its opponent's program failed.
struct Forfeits {
    qint64 games = 0;
    qint64 unplayed = 0; ///< Those that were not played, as the opponent had been stopped early.
    std::array<qint64, 4> faultKinds{};
    QString first = {}; ///< The first failure.
};

/// What a player made of a batch.
struct Grade : Totals {
    enum class Repeats { Yes, OwnChance, KeptState };
    /// The first this many losses of each cause are kept.
    static constexpr int lossesKept = 100;

    Batch batch;
    QString player;
    qint64 faults = 0;
    qint64 unplayed = 0; ///< Counted as lost because the program was stopped early.
    std::vector<Loss> losses;
    std::vector<qint64> causes;         ///< How many losses had each cause.
    std::array<qint64, 4> faultKinds{}; ///< By Fault::Kind.
    QList<SizeCheck> checks;
    Repeats repeats = Repeats::Yes;
    QString otherRules; ///< The game that a program was written for, if it is not this one.
    Forfeits forfeits;

    Grade() = default;
    Grade(const Batch& batch, QString player);

    /// Counts the next game of the batch.
    void add(const PlayedGame& played);
    /// Whether the program has failed so often, in ways that cost time, that it is stopped.
    bool isHopeless() const;
    /// Whether it, or its opponent, has been or is to be stopped for that.
    bool isStopped() const;

    const GameInfo& info() const { return batch.game->info(); }
    const Scoring& scoring() const { return batch.game->scoring(); }
    Interval interval() const { return wilsonInterval(wins, games); }
    int faultCause() const { return static_cast<int>(scoring().terms().causes.size()); }
    QString causeName(int cause) const;
    /// A listed game as its program played it; nothing if its moves were not kept.
    std::optional<Record> recordOf(qint64 index, const PackedMoves& kept,
                                   const std::optional<Fault>& fault) const;
    /// Whether it fails at another size, or does far worse there, when it does not at its own.
    bool breaksAtOtherSizes() const;
};

/// A program is stopped once its failures among the first `games` are this many.
bool isHopeless(const std::array<qint64, 4>& faultKinds, qint64 games);

/// Two players on the same games.
struct Comparison {
    Grade other;
    qint64 gained = 0; ///< Games in which the graded player did better than the other.
    qint64 lost = 0;
    std::vector<qint64> gainedGames; ///< The first few of each, by index.
    std::vector<qint64> lostGames;
    std::map<qint64, PlayedGame> listed; ///< Those games, as the graded player played them.

    void add(qint64 index, const PlayedGame& graded, const Outcome& others);
    double chance() const { return chanceOfSplit(gained, lost); }
    bool isSignificant() const { return chance() < 0.05; }
};

struct ComparedGrade {
    Grade grade;
    std::optional<Comparison> comparison;

    /// The listed game with this ID as the graded program played it, if it was kept.
    std::optional<Record> listedGame(const QString& id) const;
};

} // namespace warren
