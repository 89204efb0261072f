#include "grading/batch/Grader.h"

#include "games/Catalog.h"

namespace warren {

ComparedGrade Grader::grade(const ComputerPlayer& player,
                            const std::optional<ComputerPlayer>& against,
                            const BatchRun::Progress& progress) const {
    std::vector<ComputerPlayer> players{player};
    if (against)
        players.push_back(*against);
    BatchRun run(batch_, players, cancel_);
    ComparedGrade result = run.play(jobs_, progress);
    if (player.program() != nullptr && player.program()->writtenFor != batch_.game->info().name)
        result.grade.otherRules = player.program()->writtenFor;
    if (!runsChecks_ || result.grade.isStopped())
        return result;
    if (batch_.practiceGames > 0)
        result.grade.practice = std::make_shared<Grade>(
            BatchRun(batch_.practice(), {player}, cancel_).play(1, {}).grade);
    for (const Size size : batch_.levels.isEmpty() ? batch_.game->info().checkSizes : QList<Size>())
        result.grade.checks.append(check(player, size));
    if (const auto opponent = player.opponent(); player.program() != nullptr)
        result.grade.repeats = opponent && opponent->isProgram() ? repeatsUnopposed(player)
                                                                 : repeats(player, run.samples());
    return result;
}

SizeCheck Grader::check(const ComputerPlayer& player, Size size) const {
    constexpr qint64 gamesAtEachSize = 50;
    const Batch batch{batch_.game, size, batch_.seed, std::min(batch_.games, gamesAtEachSize)};
    const Grade grade = BatchRun(batch, {player}, cancel_).play(1, {}).grade;
    SizeCheck result{size, grade.games, grade.wins, grade.faults, {}};
    for (const Loss& loss : grade.losses)
        if (loss.fault && result.firstFault.isEmpty())
            result.firstFault = batch.idOf(loss.index) + ": " +
                                (loss.fault->kind == Fault::Kind::Timeout ? loss.fault->message
                                                                          : loss.fault->text());
    return result;
}

// Against another program, either side could be why a game differs, so use the default opponent.
Grade::Repeats Grader::repeatsUnopposed(const ComputerPlayer& player) const {
    constexpr qint64 enough = 40;
    const ComputerPlayer alone = player.facing(std::nullopt);
    Batch few = batch_;
    few.games = std::min(few.games, enough);
    BatchRun run(few, {alone}, cancel_);
    run.play(1, {});
    return repeats(alone, run.samples());
}

Grade::Repeats Grader::repeats(const ComputerPlayer& player, BatchRun::Samples samples) const {
    // Playing the games in reverse order exposes any state that is kept between games.
    std::reverse(samples.begin(), samples.end());
    const auto replayed = [&] {
        BatchRun::Samples again;
        batch_.play(
            *player.makeRunner(cancel_), static_cast<int>(samples.size()),
            [&](int index) { return samples[index].first; },
            [&](const PlayedGame& played) {
                again.emplace_back(samples[again.size()].first, played.kept.bytes());
                return !played.fault || played.fault->kind == Fault::Kind::Error;
            });
        return again;
    };
    const BatchRun::Samples second = replayed();
    if (second == samples)
        return Grade::Repeats::Yes;
    return replayed() == second ? Grade::Repeats::KeptState : Grade::Repeats::OwnChance;
}

bool isWrittenFor(const ComputerPlayer& player, const Board& board, const Cancel& cancel) {
    constexpr qint64 others = 20;
    constexpr qint64 mostWinsByLuck = 4;
    const GameType& game = player.game();
    const bool isLevel = !board.level.isEmpty() || catalog::levelNumber(board) >= 0;
    if (player.program() == nullptr || !isLevel || game.info().levelsAreLessons)
        return false;
    const auto winsIn = [&](const Batch& batch) {
        return BatchRun(batch, {player}, cancel).play(1, {}).grade.wins;
    };
    return winsIn(Batch::onLevels(game, {board})) > 0 &&
           winsIn({&game, game.info().defaultSize, Batch::practiceSeed, others}) <= mostWinsByLuck;
}

} // namespace warren
