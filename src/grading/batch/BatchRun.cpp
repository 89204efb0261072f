#include "grading/batch/BatchRun.h"

#include "core/Text.h"
#include "grading/batch/Workers.h"

#include <QThread>

namespace warren {
namespace {

constexpr int samplesAtEachEnd = 20;
/// How far threads may run ahead of a slow chunk, which bounds the results kept waiting.
constexpr std::size_t mostChunksWaiting = 64;

} // namespace

BatchRun::BatchRun(const Batch& batch, std::vector<ComputerPlayer> players, const Cancel& cancel)
    : batch_(batch), players_(std::move(players)), cancel_(cancel),
      stop_(&cancel), playerStopped_{Cancel(&stop_), Cancel(&stop_)},
      chunkSize_(std::clamp(125'000 / batch.size.area(), 4, 250)) {
    batch_.opponent = players_[0].opponent();
    result_.grade = Grade(batch_, players_[0].name());
    if (players_.size() > 1)
        result_.comparison.emplace().other = Grade(batch_, players_[1].name());
}

ComparedGrade BatchRun::play(int jobs, const Progress& progress) {
    // More programs than cores would only take more memory.
    if ((batch_.opponent && batch_.opponent->isProgram()) ||
        std::any_of(players_.begin(), players_.end(),
                    [](const ComputerPlayer& player) { return player.program() != nullptr; }))
        jobs = std::min(jobs, QThread::idealThreadCount());
    runWorkers(
        static_cast<int>(std::min<qint64>(jobs, (batch_.games + chunkSize_ - 1) / chunkSize_)),
        stop_, [&] { work(progress); });
    cancel_.check();
    return result_;
}

qint64 BatchRun::endOfChunk(qint64 first) const {
    // The first chunks are small, so that even a slow player soon has an estimate.
    constexpr qint64 smallest = 10;
    return std::min(batch_.games,
                    first + std::min<qint64>(chunkSize_, std::max(smallest, first / 2)));
}

std::optional<qint64> BatchRun::takeChunk() {
    std::unique_lock lock(mutex_);
    while (waiting_.size() >= mostChunksWaiting && !stop_.isRequested())
        counted_.wait_for(lock, std::chrono::milliseconds(20));
    if (nextGame_ >= batch_.games || stop_.isRequested())
        return std::nullopt;
    return std::exchange(nextGame_, endOfChunk(nextGame_));
}

void BatchRun::work(const Progress& progress) {
    std::vector<std::unique_ptr<GameRunner>> runners;
    for (std::size_t player = 0; player < players_.size(); ++player)
        runners.push_back(players_[player].makeRunner(playerStopped_[player]));
    while (const auto first = takeChunk()) {
        Chunk chunk;
        for (std::size_t player = 0; player < runners.size(); ++player)
            chunk.played[player] = playChunk(*runners[player], player, *first);
        if (batch_.efficiency != Batch::Efficiency::None)
            measureEfficiency(chunk, *first);

        const std::lock_guard lock(mutex_);
        waiting_[*first] = std::move(chunk);
        while (const auto next = waiting_.extract(result_.grade.games))
            count(next.mapped());
        counted_.notify_all();
        if (progress && result_.grade.games > 0 && nextProgress_.hasExpired()) {
            progress(result_);
            nextProgress_.setRemainingTime(100);
        }
    }
}

std::vector<PlayedGame> BatchRun::playChunk(GameRunner& runner, std::size_t player, qint64 first) {
    const int size = static_cast<int>(endOfChunk(first) - first);
    std::vector<PlayedGame> games;
    games.reserve(size);
    std::array<std::array<qint64, 4>, 2> faultKinds{}; // By seat.
    try {
        playerStopped_[player].check();
        batch_.play(
            runner, size, [&](int offset) { return first + offset; },
            [&](PlayedGame played) {
                const PlayedGame& game = games.emplace_back(std::move(played));
                const auto& fault = game.fault ? game.fault : game.opponentFault;
                auto& kinds = faultKinds[game.fault ? playerSeat : opponentSeat];
                if (fault)
                    ++kinds[static_cast<std::size_t>(fault->kind)];
                // Failures that stop a program within one chunk would stop it by the same game when
                // they are counted over the whole batch.
                return !fault || !isHopeless(kinds, first + std::ssize(games));
            });
    } catch (const Cancelled&) {
        stop_.check();
    }
    return games;
}

void BatchRun::measureEfficiency(Chunk& chunk, qint64 first) const {
    const GameType& game = *batch_.game;
    const GameInfo& info = game.info();
    for (qint64 index = first; index < endOfChunk(first); ++index) {
        stop_.check();
        std::optional<Outcome> best;
        const auto efficiencyOf = [&](const Outcome& own) {
            if (!best)
                best = game.playBuiltIn(info.bestPlayer(), batch_.deal(index));
            return game.scoring().efficiency(own, *best);
        };
        const auto offset = static_cast<std::size_t>(index - first);
        for (std::vector<PlayedGame>& games : chunk.played)
            if (offset < games.size() && games[offset].outcome.won)
                games[offset].efficiency = efficiencyOf(games[offset].outcome);
        if (batch_.efficiency == Batch::Efficiency::OwnAndFairBest)
            chunk.fairEfficiency +=
                info.bestSeesAll
                    ? efficiencyOf(game.playBuiltIn(info.bestFairPlayer(), batch_.deal(index)))
                    : 1;
    }
}

Grade& BatchRun::gradeOf(std::size_t player) {
    return player > 0 && result_.comparison ? result_.comparison->other : result_.grade;
}

const PlayedGame& BatchRun::countFor(std::size_t player, const std::vector<PlayedGame>& games,
                                     std::size_t offset) {
    Grade& grade = gradeOf(player);
    if (!grade.isStopped()) {
        grade.add(games.at(offset));
        if (std::ssize(grade.listed) < batch_.listedGames)
            grade.listed.push_back(games[offset]);
        return games[offset];
    }
    playerStopped_[player].request();
    Outcome atStart = batch_.deal(grade.games)->outcome();
    if (grade.unplayed == 0 && !grade.isHopeless()) {
        atStart.won = true;
        atStart.figure = Outcome::noFigure;
        grade.add(unplayed_[player] = {atStart});
        ++grade.forfeits.games;
        ++grade.forfeits.unplayed;
        return unplayed_[player];
    }
    unplayed_[player] = {
        atStart, Fault{Fault::Kind::Error, Text::tr("Not played: the program had been stopped.")}};
    const auto kinds = grade.faultKinds;
    grade.add(unplayed_[player]);
    grade.faultKinds = kinds;
    ++grade.unplayed;
    return unplayed_[player];
}

void BatchRun::count(const Chunk& chunk) {
    const qint64 first = result_.grade.games;
    const bool isProgram = players_[0].program() != nullptr;
    for (std::size_t player = 0; player < players_.size(); ++player)
        gradeOf(player).fairEfficiency += chunk.fairEfficiency;
    for (qint64 index = first; index < endOfChunk(first); ++index) {
        const auto offset = static_cast<std::size_t>(index - first);
        const PlayedGame& played = countFor(0, chunk.played[0], offset);
        if (result_.comparison)
            result_.comparison->add(index, played, countFor(1, chunk.played[1], offset).outcome);
        if (isProgram && result_.grade.unplayed == 0 && result_.grade.forfeits.unplayed == 0 &&
            (index < samplesAtEachEnd || index >= batch_.games - samplesAtEachEnd)) {
            if (!played.fault || played.fault->kind == Fault::Kind::Error)
                samples_.emplace_back(index, played.kept.bytes());
        }
    }
}

} // namespace warren
