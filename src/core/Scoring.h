#pragma once

#include "core/Match.h"

#include <QList>

namespace warren {

/// The sums over a player's games. Memory use does not grow with the number of games.
struct Totals {
    qint64 games = 0;
    qint64 wins = 0;
    qint64 steps = 0;
    qint64 figure = 0; ///< The sum of Outcome::figure, if the Scoring names it.
    qint64 spentInWins = 0;
    int lossCharge = 0; ///< What a lost game counts as spending: the most that any win could.
    /// The sum of Scoring::efficiency() over the games, if it is measured.
    std::optional<double> efficiency = {};
    std::vector<qint64> histogram = {}; ///< The data for Scoring::plot().
    Grid<qint64> map = {};              ///< Games counted by cell, top row first; may be empty.

    double mean(qint64 total) const {
        return games == 0 ? 0 : static_cast<double>(total) / static_cast<double>(games);
    }
    double rate() const { return mean(wins); }
    /// Counts each lost game as lossCharge, so that losing never looks better than winning.
    double meanSpent() const { return mean(spentInWins + (games - wins) * lossCharge); }
    double meanEfficiency() const {
        return games == 0 ? 0 : efficiency.value_or(0) / static_cast<double>(games);
    }
    void countInHistogram(int value);
};

/// The data for a line or bar chart with a numeric x axis.
struct Plot {
    QString title;
    std::vector<double> values; ///< Evenly spread from 0 to `end`.
    double end = 100;
    bool isCurve = false;
    bool isShare = true;                          ///< True for fractions, false for counts.
    std::vector<double> other = {};               ///< A second curve, dashed.
    QList<std::pair<QString, double>> marks = {}; ///< Labelled positions on the x axis.
};

/// Rounds `value` up to 1, 2 or 5 times a power of ten.
double roundedUp(double value);

/// Defines how one game's results are summed, ranked and charted.
class Scoring {
public:
    struct Terms {
        QString winsLabel;       ///< What winning is called, as in "Escaped".
        QStringList causes;      ///< The causes of a loss, indexed by Outcome::cause.
        QString figureName = {}; ///< The JSON and CSV key of Totals::figure; empty if not summed.
        QString mapTitle = {};
        /// The label for Totals::meanSpent(). Empty if all wins are equally good.
        QString spentLabel = {};
    };

    explicit Scoring(Terms terms) : terms_(std::move(terms)) {}
    virtual ~Scoring() = default;
    Q_DISABLE_COPY_MOVE(Scoring)

    const Terms& terms() const { return terms_; }
    /// Returns whether wins are ranked by spent().
    bool ranksWins() const { return !terms_.spentLabel.isEmpty(); }

    /// Returns empty totals for boards of this size.
    virtual Totals begin(Size /*size*/) const { return {}; }
    /// Adds a game to `totals`. `hasFailed` says that the player's program failed.
    void add(Totals& totals, const Outcome& outcome, bool hasFailed) const;
    /// Compares two results on one board: positive if `one` is better, negative if `other` is.
    int advantage(const Outcome& one, const Outcome& other) const;

    /// Returns the cost or number of moves by which wins are ranked. Lower is better.
    virtual int spent(const Outcome& /*outcome*/) const { return 0; }
    /// Returns 0 for a loss, or else spent(best) / spent(own), capped at 1.
    double efficiency(const Outcome& own, const Outcome& best) const;
    /// Describes what the games spent on average. Empty if wins are not ranked.
    QString spending(const Totals& totals) const;
    /// Describes the mean as a multiple of par or of `best`, the best built-in's totals (or null).
    virtual QString againstBest(const Totals& /*own*/, const Totals* /*best*/) const { return {}; }
    /// Returns this game's extra spreadsheet columns, by name.
    virtual QMap<QString, qint64> columns(const Totals& /*own*/, const Totals* /*best*/) const {
        return {};
    }
    /// `other` is a second player's totals to compare with, or null.
    virtual Plot plot(const Totals& own, const Totals* other) const = 0;

    /// Returns the number to store as a personal best, or nullopt if this game cannot count.
    virtual std::optional<int> personalBest(const Outcome& outcome) const = 0;
    virtual QString describeBest(int best) const = 0;
    /// Compares personal bests: lower is better if wins are ranked, and otherwise higher.
    bool beats(int best, int other) const { return ranksWins() ? best < other : best > other; }

protected:
    /// Returns the first part of spending().
    virtual QString describeMean(const Totals& /*totals*/) const { return {}; }
    /// Adds a game to the histogram and the map.
    virtual void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const = 0;
    /// Returns the histogram as a bar chart, for plot().
    static Plot barsOf(const Totals& totals, const QString& title);

private:
    Terms terms_;
};

} // namespace warren
