#include "grading/batch/Grader.h"

namespace warren {

Grading Grader::grade(const Contestant& player, const std::optional<Contestant>& against,
                      const BatchRun::Progress& progress) const {
    std::vector<Contestant> players{player};
    if (against)
        players.push_back(*against);
    BatchRun run(batch_, players, cancel_);
    Grading result = run.play(jobs_, progress);
    if (player.program() != nullptr && player.program()->writtenFor != batch_.game->info().name)
        result.grade.otherRules = player.program()->writtenFor;
    if (result.grade.unplayed > 0 || result.grade.isHopeless())
        return result;
    for (const Size size : batch_.game->info().checkSizes)
        result.grade.checks.append(check(player, size));
    if (player.program() != nullptr)
        result.grade.repeats = repeats(player, run.samples());
    return result;
}

SizeCheck Grader::check(const Contestant& player, Size size) const {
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

Grade::Repeats Grader::repeats(const Contestant& player, BatchRun::Samples samples) const {
    // Backwards, each game has a different past from the one it had in the batch.
    std::reverse(samples.begin(), samples.end());
    const auto replayed = [&] {
        BatchRun::Samples again;
        player.sit(cancel_)->play(
            batch_.size, static_cast<int>(samples.size()),
            [&](int index) { return seedInBatch(batch_.seed, samples[index].first); },
            [&](const Played& played) {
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

} // namespace warren
