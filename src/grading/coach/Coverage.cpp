#include "grading/coach/Coverage.h"

#include "core/Text.h"

#include <cmath>

namespace warren {
namespace {

template <typename Key>
int countIn(const std::map<Key, int>& counts, const Key& key) {
    const auto found = counts.find(key);
    return found == counts.end() ? 0 : found->second;
}

} // namespace

QString sentenceOf(const Coaching& coaching, Situation situation) {
    return Text::tr("%1, and %2.")
        .arg(coaching.describePosition(situation.position),
             coaching.describeBehaviour(situation.behaviour));
}

void Coverage::Spectrum::add(const Trace& trace) {
    ++decisions;
    for (const SourceLine& place : trace.lines)
        ++ran[{place.file, place.line}];
    ++returned[{trace.returned.file, trace.returned.line}];
}

void Coverage::add(const Match& start, const Record& record) {
    constexpr int movesBeforeALoss = 6;
    const Coaching& coaching = *game_.coaching();
    const auto match = start.clone();
    QList<int> decisions;
    for (int move = 0; move < record.length(); ++move) {
        const Move chosen = record.moves[move];
        if (match->seatToMove() == playerSeat) {
            const Trace trace = record.traces.value(move);
            const Situation situation = coaching.situationOf(Observation(*match), chosen);
            const QList<Action> others = coaching.alternatives(Observation(*match));
            decisions.append(move);
            all_.add(trace);
            moveNotes_.insert(chosen.note);
            if (others.count(chosen.action) < others.size())
                byBehaviour_[situation.behaviour].add(trace);
            if (coaching.isCareless(situation.behaviour))
                ++careless_[situation];
        }
        match->apply(chosen.action);
    }
    const bool isWon = match->outcome().won;
    std::set<Place> ran;
    for (const int move : std::as_const(decisions)) {
        const Trace trace = record.traces.value(move);
        if (!isWon && move >= record.length() - movesBeforeALoss)
            beforeLosses_.add(trace);
        for (const SourceLine& place : trace.lines)
            ran.insert({place.file, place.line});
    }
    for (const Place& place : ran) {
        CoachReport::LineCount& count = counts_[place];
        std::tie(count.file, count.line) = place;
        ++(isWon ? count.won : count.lost);
    }
    ++games_;
    code_ = record.code.isEmpty() ? code_ : record.code;
}

QList<int> Coverage::behaviours() const {
    QList<int> behaviours;
    for (const auto& [behaviour, spectrum] : byBehaviour_)
        behaviours.append(behaviour);
    return behaviours;
}

double Coverage::likenessTo(const Spectrum& part, const Place& place) const {
    const double both = countIn(part.ran, place);
    return both == 0
               ? 0
               : both / std::sqrt(static_cast<double>(part.decisions) * countIn(all_.ran, place));
}

SourceLine Coverage::lineBehind(int behaviour) const {
    const auto part = byBehaviour_.find(behaviour);
    if (part == byBehaviour_.end() || part->second.ran.empty())
        return {};
    // Lines that always run together tie, and then the one that returned the move is the clearest.
    const auto merit = [&](const std::pair<const Place, int>& line) {
        return std::pair(likenessTo(part->second, line.first),
                         countIn(part->second.returned, line.first));
    };
    const Place best = std::ranges::max_element(part->second.ran, {}, merit)->first;
    return {best.first, best.second};
}

double Coverage::suspicionOf(const SourceLine& place) const {
    // A table, a constant or a constructor's line can matter to every decision.
    constexpr double ofDeclaration = 0.5;
    const Place key{place.file, place.line};
    const auto file = std::ranges::find(code_, place.file, &TracedFile::path);
    const int runs = countIn(all_.ran, key);
    if (file == code_.end() || !file->runnable.contains(place.line) ||
        (runs > 0 && runs <= games_ && countIn(beforeLosses_.ran, key) == 0))
        return ofDeclaration;
    return runs == 0 ? 0 : std::max(likenessTo(beforeLosses_, key), 0.02);
}

QStringList Coverage::unreachedLines() const {
    QStringList places;
    for (const TracedFile& file : code_) {
        // Only the first line of each stretch is listed.
        bool followsUnreached = false;
        for (const int line : file.runnable)
            if (const bool isUnreached = !all_.ran.contains({file.path, line});
                !std::exchange(followsUnreached, isUnreached) && isUnreached)
                places.append(code_.size() == 1
                                  ? QString::number(line)
                                  : Text::tr("%1 of %2").arg(QString::number(line), file.path));
    }
    return places;
}

QStringList Coverage::notes() const {
    const Coaching& coaching = *game_.coaching();
    std::vector<Move> moves;
    for (const std::uint32_t note : moveNotes_)
        moves.push_back({0, note});
    QStringList notes = moves.empty() ? QStringList() : coaching.omissionsIn(moves);
    if (const QStringList lines = unreachedLines(); !lines.isEmpty())
        notes << (lines.size() == 1 ? Text::tr("Line %2 never ran in %1 games.")
                                    : Text::tr("These lines never ran in %1 games: %2."))
                     .arg(grouped(games_), abbreviatedList(lines));
    std::map<int, std::pair<int, Situation>> habits;
    for (const auto& [situation, count] : careless_) {
        auto& [total, commonest] =
            habits.try_emplace(situation.behaviour, 0, situation).first->second;
        total += count;
        commonest = count > countIn(careless_, commonest) ? situation : commonest;
    }
    for (const auto& [behaviour, habit] : habits)
        notes << Text::tr("%1 Times that this happened in %2 games: %3.")
                     .arg(sentenceOf(coaching, habit.second), grouped(games_),
                          grouped(habit.first));
    return notes;
}

QList<CoachReport::LineCount> Coverage::lineCounts() const {
    QList<CoachReport::LineCount> counts;
    for (const auto& [place, count] : counts_)
        counts.append(count);
    return counts;
}

} // namespace warren
