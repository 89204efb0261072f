#include "classroom/league/LeagueRun.h"

#include "classroom/assess/Assess.h"
#include "core/Text.h"
#include "grading/batch/Workers.h"
#include "programs/ToolchainCheck.h"
#include "programs/languages/ProgramError.h"
#include "programs/run/ProcessChannel.h"

#include <QThread>

namespace warren {

LeagueRun::LeagueRun(League league, bool confined, const Cancel& cancel)
    : given_(std::move(league)), confined_(confined), stop_(&cancel), latest_(given_) {
    constexpr qint64 secondsToStart = 2;
    for (const League::Side side : League::sides) {
        const qint64 opponents = given_.entrants(League::sides[1 - side]).size();
        Batch all = given_.batch();
        all.games *= opponents;
        for (qsizetype count = given_.entrants(side).size(); count > 0; --count) {
            Runner& runner = runners_[side].emplace_back();
            runner.budget = std::make_shared<Budget>();
            runner.budget->seconds = all.defaultBudget() + opponents * secondsToStart;
        }
    }
}

ComputerPlayer LeagueRun::playerOf(League::Side side, int entrant) {
    const League::Entrant& who = given_.entrants(side)[entrant];
    if (!who.source)
        return {League::gameOf(side), entrant};
    Runner& runner = runners_[side][entrant];
    const std::lock_guard lock(runner.mutex);
    if (!runner.player) {
        requireWorking(who.source->language, confined_, stop_);
        runner.player = ComputerPlayer::built(League::gameOf(side), who.name, *who.source,
                                              confined_, stop_, runner.budget);
    }
    return *runner.player;
}

void LeagueRun::forEach(qsizetype count, int jobs, const std::function<void(qsizetype)>& work) {
    std::atomic<qsizetype> next = 0;
    runWorkers(std::min(jobs, QThread::idealThreadCount()), stop_, [&] {
        for (qsizetype index = next++; index < count; index = next++) {
            stop_.check();
            work(index);
        }
    });
    stop_.check();
}

void LeagueRun::change(const std::function<void(League&)>& edit, const Progress& progress) {
    const std::lock_guard lock(mutex_);
    edit(latest_);
    progress(latest_);
}

League LeagueRun::play(int jobs, const Progress& progress) {
    for (const League::Side side : League::sides)
        forEach(given_.entrants(side).size(), jobs,
                [&](qsizetype entrant) { admit(side, static_cast<int>(entrant), progress); });
    const QList<League::Pair> waiting = latest_.waitingPairs();
    forEach(waiting.size(), jobs, [&](qsizetype index) { playPair(waiting[index], progress); });
    return latest_;
}

void LeagueRun::admit(League::Side side, int entrant, const Progress& progress) {
    if (const League::Entrant& who = given_.entrants(side)[entrant]; !who.source || !who.isIn())
        return;
    Batch own = given_.batch();
    own.game = &League::gameOf(side);
    try {
        // Python reports a bad import only when the program starts, so play one hunt.
        playerOf(side, entrant).play(own.boardOf(0), stop_);
    } catch (const ProgramError& error) {
        if (error.stage == ProgramError::Stage::Machine)
            throw;
        const QString why = error.message().section('\n', 0, 0);
        change([&](League& league) { league.leaveOut(side, entrant, why); }, progress);
    }
}

void LeagueRun::playPair(League::Pair pair, const Progress& progress) {
    if (const std::lock_guard lock(mutex_); !latest_.isIn(pair))
        return;
    try {
        const League::Tally tally = meet(pair).tally;
        change([&](League& league) { league.record(pair, tally); }, progress);
    } catch (const ProgramError&) {
        const auto* const spent = std::ranges::find_if(League::sides, [&](League::Side side) {
            const Budget& budget = *runners_[side][pair[side]].budget;
            return budget.millisecondsUsed >= budget.seconds * 1000;
        });
        if (spent == League::sides.end())
            throw;
        const QString why = Text::tr("It used up its %1 s for the whole league.")
                                .arg(grouped(runners_[*spent][pair[*spent]].budget->seconds));
        change([&](League& league) { league.leaveOut(*spent, pair[*spent], why); }, progress);
    }
}

PairResult LeagueRun::meet(League::Pair pair) {
    const Batch& batch = given_.batch();
    const Result result = assess(Assignment{PlayerTask{batch.game, batch.size, batch.games}},
                                 playerOf(League::Rabbits, pair[League::Rabbits]),
                                 {.seed = batch.seed,
                                  .confined = confined_,
                                  .usesCache = true,
                                  .runsChecks = false,
                                  .listedGames = PairResult::mostListed,
                                  .opponent = playerOf(League::Foxes, pair[League::Foxes])},
                                 stop_);
    if (!result.hasRun())
        throw ProgramError(ProgramError::Stage::Machine, result.reason);
    const Grade& grade = result.grade();
    return {{grade.games, grade.wins, {grade.faults, grade.forfeits.games}}, grade.listed};
}

} // namespace warren
