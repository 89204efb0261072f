#pragma once

#include "core/JsonFormat.h"
#include "core/Record.h"

namespace warren {

/// One thing that was measured to cost a player games. Its line is 0 if lines cannot be traced.
struct CoachFinding : SourceLine {
    QString summary;   ///< The situation and what the player does in it, as one sentence.
    QString behaviour; ///< The second half of `summary`, by which a class's findings are counted.
    QString evidence;  ///< What was measured, as one sentence.
    double gain = 0;   ///< The share of all the games that went better, less any that went worse.
    QStringList examples; ///< The IDs of some of those games.

    /// The first example as it was played, and as it went with the other move. They are not saved.
    Record played;
    Record other;
    int move = 0; ///< The index of the first move at which the two differ.
};

/// What the coach found out about one program.
struct CoachReport {
    /// How many of the traced games ran a line.
    struct LineCount : SourceLine {
        int won = 0;
        int lost = 0;
    };

    static constexpr qsizetype mostFindings = 3;

    qint64 games = 0;
    qint64 wins = 0;
    QList<CoachFinding> findings = {}; ///< The most costly comes first.
    QStringList notes = {};            ///< What the code never does, and its careless habits.
    QString verdict = {};              ///< Why there are no findings, if there are none.
    QList<LineCount> lines = {};       ///< These are not read back by fromJson().

    /// Keeps the first few of `ranked`, one to a line, and points out those that repeat another.
    void setFindings(const QList<CoachFinding>& ranked);
    /// Returns the findings and the notes, one to a paragraph.
    QString text() const;
    /// Returns the notes as a list under a heading, or an empty string if there are none.
    QString notesText() const;
    QJsonObject toJson() const;
    static CoachReport fromJson(const JsonFields& fields);
};

} // namespace warren
