#pragma once

#include "grading/coach/CoachReport.h"
#include "grading/coach/Trials.h"

#include <map>
#include <set>

namespace warren {

/// Counts which lines a program runs, and which behaviours it shows, over some traced games.
class Coverage {
public:
    explicit Coverage(const GameType& game) : game_(game) {}

    void add(const Match& start, const Record& record);

    /// Returns each behaviour for which the coach has a different move to try.
    QList<int> behaviours() const;
    /// Returns the line that is most particular to a behaviour, or no line if none are traced.
    SourceLine lineBehind(int behaviour) const;
    /// Returns how strongly a line goes with the last decisions of lost games, from 0 to 1.
    double suspicionOf(const SourceLine& place) const;
    /// Returns sentences on what the program never does, and on its careless habits.
    QStringList notes() const;
    QList<CoachReport::LineCount> lineCounts() const;

private:
    using Place = std::pair<QString, int>;

    /// A set of decisions, with how many of them ran each line.
    struct Spectrum {
        int decisions = 0;
        std::map<Place, int> ran;
        std::map<Place, int> returned;

        void add(const Trace& trace);
    };

    /// Returns the Ochiai coefficient of a line, with `part` as the failing decisions.
    double likenessTo(const Spectrum& part, const Place& place) const;
    QStringList unreachedLines() const;

    const GameType& game_;
    int games_ = 0;
    Spectrum all_;
    Spectrum beforeLosses_;
    std::map<int, Spectrum> byBehaviour_; ///< Only the decisions that differ from an alternative.
    std::map<Situation, int> careless_;
    std::map<Place, CoachReport::LineCount> counts_;
    std::set<std::uint32_t> moveNotes_;
    QList<TracedFile> code_;
};

/// Returns the one sentence that describes a situation.
QString sentenceOf(const Coaching& coaching, Situation situation);

} // namespace warren
