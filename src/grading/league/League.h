#pragma once

#include "grading/batch/Batch.h"
#include "grading/batch/Statistics.h"
#include "programs/languages/Source.h"

#include <QMap>

#include <array>

namespace warren {

/// Every rabbit against every fox on the same fields, and how far that has got. It is a plain value
/// that is cheap to copy.
class League {
public:
    enum Side { Rabbits, Foxes };
    static constexpr std::array sides{Rabbits, Foxes};
    static constexpr qint64 usualHunts = 100;
    static constexpr qint64 mostHunts = 100'000;

    struct Entrant {
        QString name;
        std::optional<Source> source = {}; ///< Nothing for a built-in player.
        QString whyOut = {};               ///< Empty unless it has been left out.

        bool isIn() const { return whyOut.isEmpty(); }
    };

    /// A rabbit and a fox, as indexes into their sides.
    using Pair = std::array<int, 2>;

    /// What came of a pair's hunts.
    struct Tally {
        qint64 games = 0;
        qint64 escapes = 0;
        std::array<qint64, 2> failures{}; ///< The hunts that each side lost by failing.

        qint64 winsOf(Side side) const { return side == Rabbits ? escapes : games - escapes; }
    };

    /// One line of a side's table.
    struct Standing {
        int entrant = 0;
        int rank = 0; ///< Shared by those who are level.
        qint64 games = 0;
        qint64 wins = 0;
        qint64 failures = 0;

        double rate() const {
            return games > 0 ? static_cast<double>(wins) / static_cast<double>(games) : 0;
        }
        Interval interval() const { return wilsonInterval(wins, games); }
    };

    /// The built-in players alone, on the fields that students practise on.
    League();

    static const GameType& gameOf(Side side);
    /// The player of that side among someone's files: the one at `preferred` if that is one.
    static std::optional<Entrant> entrantIn(Side side, const QString& name,
                                            const QList<SourceFile>& files,
                                            const QString& preferred = {});

    // These two forget all that has been played.
    /// Throws InputError if the game has no such fields, or the hunts are past the limit.
    void setFields(Size size, Seed seed, qint64 hunts);
    /// Has these in place of a side's programs. The built-in players stay.
    void setEntrants(Side side, const QList<Entrant>& programs);

    /// The hunts of each pair, from the rabbit's side.
    const Batch& batch() const { return batch_; }
    /// No two of a side have the same name.
    const QList<Entrant>& entrants(Side side) const { return entrants_[side]; }
    bool hasPrograms(Side side) const { return entrants_[side].last().source.has_value(); }

    void rename(Side side, int entrant, const QString& name) {
        entrants_[side][entrant].name = name;
    }
    void leaveOut(Side side, int entrant, const QString& why);
    void record(Pair pair, const Tally& tally) { tallies_[pair] = tally; }

    bool isIn(Pair pair) const;
    /// Those of the entrants who are in.
    QList<Pair> pairs() const;
    QList<Pair> waitingPairs() const;
    /// It has no games until the pair has met.
    Tally tallyOf(Pair pair) const { return tallies_.value(pair); }
    /// The best first. A hunt against one who has been left out does not count.
    QList<Standing> standings(Side side) const;
    /// The best program of each side, or the best built-in player of a side that has none.
    Pair finalists() const;

private:
    Batch batch_;
    std::array<QList<Entrant>, 2> entrants_;
    QMap<Pair, Tally> tallies_;
};

} // namespace warren
