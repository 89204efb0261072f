#include "grading/coach/LossSearch.h"

#include "core/Text.h"
#include "grading/batch/Statistics.h"
#include "grading/coach/WasteSearch.h"
#include "programs/run/WarmCompiler.h"

#include <cmath>
#include <future>

namespace warren {
namespace {

constexpr qint64 suggestingGames = 1000;
constexpr qint64 tracedGames = 100;
constexpr qsizetype mostCodeChanges = 120;
/// After this long, no further change is tried, so that a slow program still gets an answer.
constexpr int millisecondsForTrying = 25'000;
/// A change counts only if it wins back this share of the games, and luck would rarely do so.
constexpr double leastGain = 0.01;
constexpr double mostChanceOfLuck = 0.002;

bool isWon(const PlayedGame& game) {
    return game.outcome.won;
}

} // namespace

LossSearch::LossSearch(const Trials& trials, const CoachOptions& options)
    : trials_(trials), batch_(trials.batch()), options_(options), coverage_(*batch_.game) {}

CoachReport LossSearch::run() {
    clock_.start();
    const std::shared_ptr<WarmCompiler> compiler = WarmCompiler::share();
    report_.verdict = playUnchanged();
    if (!report_.verdict.isEmpty())
        return report_;
    inParallel(2, 0.05, 0.15, [this](qsizetype part) {
        if (part == 0) {
            chooseSample();
            return;
        }
        trials_.trace(gamesFrom(batch_.games, tracedGames),
                      [this](qint64 game, const Record& record) {
                          coverage_.add(*batch_.deal(game), record);
                          return !record.fault || record.fault->kind == Fault::Kind::Error;
                      });
    });
    report_.notes += coverage_.notes();
    report_.lines = coverage_.lineCounts();
    if (lossRate_ > 0 && report_.wins < report_.games) {
        search(moveChanges(), 4, 0.15, 0.25);
        search(codeChanges(), 8, 0.25, 1);
    }
    if (ranOutOfTime_)
        report_.notes << Text::tr(
            "Your program is slow, so the coach tried fewer changes than usual.");
    if (report_.findings.isEmpty())
        report_.verdict = Text::tr(
            "The coach tried small changes to your program, and none of them clearly helped.");
    return report_;
}

QString LossSearch::playUnchanged() {
    constexpr qint64 repeatedGames = 100;
    unchanged_ = trials_.play(gamesFrom(0, batch_.games));
    report_.games = unchanged_.size();
    report_.wins = std::ranges::count_if(unchanged_, isWon);
    secondsForAGame_ =
        static_cast<double>(clock_.elapsed()) / 1000 / static_cast<double>(report_.games);
    for (qsizetype game = 0; game < unchanged_.size(); ++game)
        if (const auto& fault = unchanged_[game].fault)
            return verdictOnFailure(*fault, batch_.boardOf(game));
    // Playing in reverse order also exposes a program that remembers earlier games.
    Trials::Games again = gamesFrom(0, std::min(batch_.games, repeatedGames));
    std::ranges::reverse(again);
    const QList<PlayedGame> repeated = trials_.play(again);
    for (qsizetype index = 0; index < repeated.size(); ++index)
        if (repeated[index].kept.bytes() != unchanged_[again[index]].kept.bytes())
            return Text::tr("Your program plays the game %1 differently each time, so the coach "
                            "cannot tell a real gain from luck. Use the game's own random numbers, "
                            "and keep nothing in static or global variables.")
                .arg(batch_.idOf(again[index]));
    return {};
}

void LossSearch::chooseSample() {
    constexpr qsizetype mostLost = 80;
    constexpr qsizetype mostWon = 120;
    const Trials::Games games = gamesFrom(batch_.games, suggestingGames);
    const QList<PlayedGame> played = trials_.play(games);
    Trials::Games lost;
    Trials::Games won;
    for (qsizetype index = 0; index < played.size(); ++index)
        (isWon(played[index]) ? won : lost).append(games[index]);
    lossRate_ = static_cast<double>(lost.size()) / static_cast<double>(played.size());
    lostInSample_ = std::min(lost.size(), mostLost);
    sample_ = lost.mid(0, mostLost) + won.mid(0, mostWon);
}

QList<LossSearch::Candidate> LossSearch::moveChanges() const {
    const auto start = batch_.deal(0);
    const qsizetype alternatives =
        batch_.game->coaching()->alternatives(Observation(*start)).size();
    QList<Candidate> candidates;
    for (const int behaviour : coverage_.behaviours())
        for (int alternative = 0; alternative < alternatives; ++alternative)
            candidates.append(
                {MoveChange{behaviour, alternative}, coverage_.lineBehind(behaviour)});
    return candidates;
}

QList<LossSearch::Candidate> LossSearch::codeChanges() const {
    const Source* source = trials_.tracedSource();
    QList<CodeChange> changes = source == nullptr
                                    ? QList<CodeChange>()
                                    : changesTo(*source, batch_.game->coaching()->vocabulary());
    const auto promise = [this](const CodeChange& change) {
        return coverage_.suspicionOf(change.place) / (1 + change.rank);
    };
    changes.removeIf([&](const CodeChange& change) { return promise(change) == 0; });
    std::ranges::stable_sort(changes, std::greater(), promise);
    QList<Candidate> candidates;
    for (const CodeChange& change : changes.mid(0, mostCodeChanges))
        candidates.append({change, change.place});
    return candidates;
}

void LossSearch::search(QList<Candidate> candidates, qsizetype most, double from, double to) {
    const double middle = from + 0.8 * (to - from);
    Candidate* const tried = candidates.data();
    inParallel(candidates.size(), from, middle, [&](qsizetype index) {
        if (clock_.hasExpired(millisecondsForTrying))
            ranOutOfTime_ = true;
        else
            tried[index].estimate = estimateGain(tried[index].change);
    });
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::estimate);
    // The sample is small, so each line gets a second chance, but no line takes all the places.
    QList<Candidate> best;
    for (const Candidate& candidate : std::as_const(candidates))
        if (best.size() < most && candidate.estimate >= leastGain &&
            (candidate.place.line == 0 ||
             std::ranges::count(best, candidate.place, &Candidate::place) < 2))
            best.append(candidate);
    const qsizetype first = confirmed_.size();
    confirmed_.resize(first + best.size());
    inParallel(best.size(), middle, to, [&](qsizetype index) {
        if (auto confirmed = confirm(best.at(index))) {
            const std::lock_guard lock(mutex_);
            confirmed_[first + index] = std::move(*confirmed);
            report_.setFindings(ranked());
        }
    });
}

qint64 LossSearch::secondsAllowedFor(qsizetype games) const {
    return 1 + static_cast<qint64>(4 * secondsForAGame_ * static_cast<double>(games));
}

double LossSearch::estimateGain(const Change& change) const {
    const QList<PlayedGame> played =
        trials_.play(sample_, change, secondsAllowedFor(sample_.size()));
    if (played.isEmpty())
        return 0;
    const auto winRateOf = [](const QList<PlayedGame>& games) {
        return games.isEmpty() ? 0
                               : static_cast<double>(std::ranges::count_if(games, isWon)) /
                                     static_cast<double>(games.size());
    };
    return lossRate_ * winRateOf(played.first(lostInSample_)) -
           (1 - lossRate_) * (1 - winRateOf(played.sliced(lostInSample_)));
}

std::optional<LossSearch::Confirmed> LossSearch::confirm(const Candidate& candidate) const {
    const QList<PlayedGame> changed = trials_.play(gamesFrom(0, batch_.games), candidate.change,
                                                   1 + secondsAllowedFor(batch_.games));
    Confirmed confirmed{{}, {}, std::holds_alternative<CodeChange>(candidate.change)};
    qint64 thrownAway = 0;
    for (qsizetype game = 0; game < changed.size(); ++game) {
        if (isWon(changed[game]) && !isWon(unchanged_[game]))
            confirmed.wonBack.insert(game);
        thrownAway += !isWon(changed[game]) && isWon(unchanged_[game]) ? 1 : 0;
    }
    CoachFinding& finding = confirmed.finding;
    const qint64 net = std::ssize(confirmed.wonBack) - thrownAway;
    finding.gain = static_cast<double>(net) / static_cast<double>(batch_.games);
    if (finding.gain < leastGain ||
        chanceOfSplit(std::ssize(confirmed.wonBack), thrownAway) > mostChanceOfLuck)
        return std::nullopt;
    finding.file = candidate.place.file;
    finding.line = candidate.place.line;
    finding.evidence = (confirmed.changesCode
                            ? Text::tr("A small change to this line won %1 more games out of %2.")
                            : Text::tr("Moving differently here won %1 more games out of %2."))
                           .arg(grouped(net), grouped(batch_.games));
    describe(confirmed, changed);
    return confirmed;
}

void LossSearch::describe(Confirmed& confirmed, const QList<PlayedGame>& changed) const {
    struct Fork {
        qint64 game;
        int move;
        qsizetype movesLeft;
    };
    // Each game that was won back is filed under the situation in which it first went differently.
    const Coaching& coaching = *batch_.game->coaching();
    std::map<Situation, QList<Fork>> forks;
    std::map<int, int> behaviourCounts;
    for (const qint64 game : confirmed.wonBack) {
        const std::vector<Move> moves = unchanged_[game].kept.moves();
        const std::vector<Move> others = changed[game].kept.moves();
        const auto fork =
            std::ranges::mismatch(moves, others, {}, &Move::action, &Move::action).in1;
        const auto match = batch_.deal(game);
        for (auto move = moves.begin(); move != fork; ++move)
            match->apply(move->action);
        const Situation situation =
            coaching.situationOf(Observation(*match), fork == moves.end() ? Move() : *fork);
        forks[situation].append({game, static_cast<int>(fork - moves.begin()), moves.end() - fork});
        ++behaviourCounts[situation.behaviour];
    }
    auto [situation, examples] = *std::ranges::max_element(forks, {}, [&](const auto& each) {
        return std::pair(behaviourCounts[each.first.behaviour], each.second.size());
    });
    // The sooner the loss follows, the easier it is to see why.
    std::ranges::stable_sort(examples, {}, &Fork::movesLeft);
    CoachFinding& finding = confirmed.finding;
    finding.summary = sentenceOf(coaching, situation);
    finding.behaviour = coaching.describeBehaviour(situation.behaviour);
    for (const Fork& example : examples.mid(0, 3))
        finding.examples.append(batch_.idOf(example.game));
    const Fork& first = examples[0];
    finding.played = trials_.recordOf(first.game, unchanged_[first.game].kept.moves());
    finding.other = trials_.recordOf(first.game, changed[first.game].kept.moves());
    finding.move = first.move;
}

QList<CoachFinding> LossSearch::ranked() const {
    // A change to the code names its line more surely than a change of move, so it replaces a
    // change of move that wins back much the same games.
    const auto isExplainedByCode = [this](const Confirmed& moved) {
        return std::ranges::any_of(confirmed_, [&](const Confirmed& code) {
            const auto shared = std::ranges::count_if(
                moved.wonBack, [&](qint64 game) { return code.wonBack.contains(game); });
            return code.changesCode && code.finding.gain >= 0.7 * moved.finding.gain &&
                   2 * shared >= std::ssize(moved.wonBack);
        });
    };
    QList<CoachFinding> all;
    for (const Confirmed& each : confirmed_)
        if (each.finding.gain > 0 && (each.changesCode || !isExplainedByCode(each)))
            all.append(each.finding);
    std::ranges::stable_sort(all, std::greater(), &CoachFinding::gain);
    return all;
}

void LossSearch::inParallel(qsizetype count, double from, double to,
                            const std::function<void(qsizetype)>& work) {
    std::atomic<qsizetype> next = 0;
    qsizetype done = 0;
    const auto workOn = [&] {
        for (qsizetype index = next++; index < count; index = next++) {
            work(index);
            const std::lock_guard lock(mutex_);
            ++done;
            if (options_.progress)
                options_.progress(report_, from + (to - from) * static_cast<double>(done) /
                                                      static_cast<double>(count));
        }
    };
    std::vector<std::future<void>> workers;
    for (qsizetype job = 0; job < std::min<qsizetype>(options_.jobs, count); ++job)
        workers.push_back(std::async(std::launch::async, workOn));
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace warren
