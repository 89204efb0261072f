#pragma once

#include "classroom/download/Download.h"
#include "grading/batch/Batch.h"
#include "grading/batch/Statistics.h"

#include <QMap>

#include <array>

namespace warren {

/// A tournament of every rabbit against every fox on the same fields, with the results so far.
/// A League is a plain value that is cheap to copy.
class League {
public:
    enum Side { Rabbits, Foxes };
    static constexpr std::array sides{Rabbits, Foxes};
    static constexpr qint64 usualHunts = 100;
    static constexpr qint64 mostHunts = 100'000;

    struct Entrant {
        QString name;
        std::optional<Source> source = {}; ///< Is nullopt for a built-in player.
        QString whyOut = {};               ///< Why the entrant was left out, if it was.

        bool isIn() const { return whyOut.isEmpty(); }
    };

    /// A rabbit and a fox, as indexes into their sides.
    using Pair = std::array<int, 2>;

    /// The totals of one pair's hunts.
    struct Tally {
        qint64 games = 0;
        qint64 escapes = 0;
        std::array<qint64, 2> failures{}; ///< The hunts that each side lost by failing.

        qint64 winsOf(Side side) const { return side == Rabbits ? escapes : games - escapes; }
    };

    /// One line of a side's table.
    struct Standing {
        int entrant = 0;
        int rank = 0; ///< Entrants with equal rates share a rank.
        qint64 games = 0;
        qint64 wins = 0;
        qint64 failures = 0;

        double rate() const {
            return games > 0 ? static_cast<double>(wins) / static_cast<double>(games) : 0;
        }
        Interval interval() const { return wilsonInterval(wins, games); }
    };

    /// Makes a league of only the built-in players, on the fields that students practise on.
    League();

    static const GameType& gameOf(Side side);
    /// Finds a student's player for this side. `preferred` is the path to take if there are
    /// several.
    static std::optional<Entrant> entrantIn(Side side, const QString& name,
                                            const QList<SourceFile>& files,
                                            const QString& preferred = {});

    /// Finds every student's player for this side. Throws Cancelled.
    static QList<Entrant> entrantsIn(const Download& download, Side side, const Cancel& cancel);

    /// Sets the fields and clears the results. Throws InputError if a figure is out of range.
    void setFields(Size size, Seed seed, qint64 hunts);
    /// Replaces a side's programs, keeps its built-in players, and clears the results.
    void setEntrants(Side side, const QList<Entrant>& programs);

    /// Returns the hunts that each pair plays, as a batch of the rabbit's game.
    const Batch& batch() const { return batch_; }
    /// Names are unique within a side.
    const QList<Entrant>& entrants(Side side) const { return entrants_[side]; }
    bool hasPrograms(Side side) const { return entrants_[side].last().source.has_value(); }

    void rename(Side side, int entrant, const QString& name) {
        entrants_[side][entrant].name = name;
    }
    void leaveOut(Side side, int entrant, const QString& why);
    void record(Pair pair, const Tally& tally) { tallies_[pair] = tally; }

    bool isIn(Pair pair) const;
    /// Returns every pair in which neither entrant has been left out.
    QList<Pair> pairs() const;
    QList<Pair> waitingPairs() const;
    /// The tally has no games until the pair has played.
    Tally tallyOf(Pair pair) const { return tallies_.value(pair); }
    /// Ranks a side, best first. Hunts against an entrant who was left out do not count.
    QList<Standing> standings(Side side) const;
    /// Returns each side's best program, or its best built-in player if it has no program.
    Pair finalists() const;

private:
    Batch batch_;
    std::array<QList<Entrant>, 2> entrants_;
    QMap<Pair, Tally> tallies_;
};

} // namespace warren
