#pragma once

#include "core/Timeline.h"

#include <functional>

namespace warren {

/// Stores tallies and personal bests. Every change locks, reads and rewrites the file, so that two
/// running copies of Warren keep each other's results. File errors throw InputError.
class Results {
public:
    struct Tally {
        int games = 0;
        int wins = 0;
        int assisted = 0;
    };

    /// A person's best game on a level, or on generated boards of one size.
    struct Best {
        int value = 0; ///< As Scoring::personalBest() gives it.
        bool assisted = false;
    };

    void reload();
    /// Counts a finished game, unless it is a replay of one already counted, or was against a
    /// chosen opponent.
    void add(const Timeline& timeline, int stars = 0);
    /// Forgets every result, and which boards have been seen.
    void clear();

    Tally tally(const QString& game, const QString& player) const;
    std::optional<Best> best(const Board& board) const;
    /// Returns the stars earned on a level in `value`, which is 0 if the level is unsolved.
    Best stars(const Board& level) const;
    /// Returns the title of each game that has results, with rows of a label and a figure.
    QList<std::pair<QString, QList<QStringList>>> table() const;
    /// Describes the tally of the record's player and, for a person, their best on its board.
    /// Returns an empty string until that player has finished a game.
    QString describe(const Record& record) const;

private:
    void change(const std::function<void()>& edit);

    QJsonObject json_;
};

} // namespace warren
