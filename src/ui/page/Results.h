#pragma once

#include "core/Timeline.h"

#include <functional>

namespace warren {

/// Tallies and personal bests. Every change locks the file, reads it and writes it back, so that
/// two open copies of Warren keep each other's results. Methods that touch it throw InputError.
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
    /// The stars that a person has earned on a designed level, as the value; 0 if it is unsolved.
    Best stars(const Board& level) const;
    /// For each game that has results, its name and lines of a label and a figure.
    QList<std::pair<QString, QList<QStringList>>> table() const;
    /// The tally of a record's player and, for a person, the best on its board.
    /// Empty until they have finished a game.
    QString describe(const Record& record) const;

private:
    void change(const std::function<void()>& edit);

    QJsonObject json_;
};

} // namespace warren
