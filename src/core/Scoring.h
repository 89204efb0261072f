#pragma once

#include "core/Match.h"

#include <QList>

namespace warren {

/// What a player's games add up to. Its size does not grow with their number.
struct Totals {
    qint64 games = 0;
    qint64 wins = 0;
    qint64 steps = 0;
    qint64 figure = 0; ///< The sum of Outcome::figure, if the Scoring names it.
    qint64 spentInWins = 0;
    int lossCharge = 0; ///< What a lost game counts as having spent: as much as any win could.
    /// The sum over wins of the least there was to spend over what was spent, if it is measured.
    std::optional<double> efficiency = {};
    std::vector<qint64> histogram = {}; ///< For the Scoring's plot.
    Grid<qint64> map = {};              ///< Games by place, top row first, if it has a map.

    double mean(qint64 total) const {
        return games == 0 ? 0 : static_cast<double>(total) / static_cast<double>(games);
    }
    double rate() const { return mean(wins); }
    /// With each lost game at the lossCharge, so that losing never looks better than winning.
    double meanSpent() const { return mean(spentInWins + (games - wins) * lossCharge); }
    double meanEfficiency() const {
        return games == 0 ? 0 : efficiency.value_or(0) / static_cast<double>(games);
    }
    void countInHistogram(int value);
};

/// A curve or bars over a numbered axis.
struct Plot {
    QString title;
    std::vector<double> values; ///< Evenly spread from 0 to `end`.
    double end = 100;
    bool isCurve = false;
    bool isShare = true;                          ///< Whether values are fractions, or else counts.
    std::vector<double> other = {};               ///< A second curve, dashed.
    QList<std::pair<QString, double>> marks = {}; ///< Named places along the axis.
};

/// The least of 1, 2 or 5 times a power of ten that is at least `value`.
double roundedUp(double value);

/// How one game's results are added up, ranked and shown.
class Scoring {
public:
    struct Terms {
        QString winsLabel;       ///< What winning is called, as in "Escaped".
        QStringList causes;      ///< Of a loss, for Outcome::cause.
        QString figureName = {}; ///< Of Totals::figure in JSON and CSV; empty if it is not summed.
        QString mapTitle = {};
        /// The name of Totals::meanSpent(). Empty if one win is as good as another.
        QString spentLabel = {};
    };

    explicit Scoring(Terms terms) : terms_(std::move(terms)) {}
    virtual ~Scoring() = default;
    Q_DISABLE_COPY_MOVE(Scoring)

    const Terms& terms() const { return terms_; }
    /// Whether a win that spends less is a better one.
    bool ranksWins() const { return !terms_.spentLabel.isEmpty(); }

    /// The totals of no games of this size.
    virtual Totals begin(Size /*size*/) const { return {}; }
    /// Counts one more game. `hasFailed` if its program did.
    void add(Totals& totals, const Outcome& outcome, bool hasFailed) const;
    /// Above 0 if `one` is the better result on a board, and below 0 if `other` is.
    int advantage(const Outcome& one, const Outcome& other) const;

    /// What a game spent, as a cost or in moves.
    virtual int spent(const Outcome& /*outcome*/) const { return 0; }
    /// From 1 for a win that spent no more than `best`, on the same board, down to 0 for a loss.
    double efficiency(const Outcome& own, const Outcome& best) const;
    /// A line on what the games spent; empty if wins are not ranked.
    QString spending(const Totals& totals) const;
    /// The same as a multiple of the least there is. `best` is the best built-in player's, or null.
    virtual QString againstBest(const Totals& /*own*/, const Totals* /*best*/) const { return {}; }
    /// A spreadsheet's own columns for this game, by name.
    virtual QMap<QString, qint64> columns(const Totals& /*own*/, const Totals* /*best*/) const {
        return {};
    }
    /// `other` is a second player's, or null.
    virtual Plot plot(const Totals& own, const Totals* other) const = 0;

    /// The number to keep as a person's best, if this game may be one. Results files hold it.
    virtual std::optional<int> personalBest(const Outcome& outcome) const = 0;
    virtual QString describeBest(int best) const = 0;
    /// Where wins are ranked the lower best is better, and otherwise the higher.
    bool beats(int best, int other) const { return ranksWins() ? best < other : best > other; }

protected:
    /// How spending() starts.
    virtual QString describeMean(const Totals& /*totals*/) const { return {}; }
    /// Adds a game to the histogram and the map.
    virtual void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const = 0;
    /// The histogram as bars, for plot().
    static Plot barsOf(const Totals& totals, const QString& title);

private:
    Terms terms_;
};

} // namespace warren
