#include "ui/panels/grade/GradeRequest.h"

#include "grading/batch/Grader.h"

#include <QThread>

namespace warren {
namespace {

/// Returns null unless the player was built from source.
const Source* sourceOfPlayer(const ComputerPlayer& player) {
    return player.program() == nullptr ? nullptr : player.program()->source.get();
}

std::optional<ComputerPlayer> lastVersionOf(const ComputerPlayer& player, const QString& path,
                                            const Cancel& cancel) {
    if (path.isEmpty() || sourceOfPlayer(player) == nullptr)
        return std::nullopt;
    QList<Version> versions = History(path).versions();
    versions.removeIf([&](const Version& version) {
        return !version.summary || version.hasSameFiles(sourceOfPlayer(player)->files);
    });
    try {
        if (!versions.isEmpty())
            return versions.last().player().make(player.game(), cancel, Tracing::Off);
    } catch (const ProgramError&) {
        // An old version that no longer builds must not cost the new version its grade.
    }
    return std::nullopt;
}

} // namespace

ComparedGrade GradeRequest::run(const Cancel& cancel, const BatchRun::Progress& progress,
                                const std::function<void(const QString&)>& warn) const {
    const GameType& game = *assignment.info().game;
    AssessOptions options{.seed = seed,
                          .jobs = QThread::idealThreadCount(),
                          .opponent = makeOpponent(opponent, game, cancel),
                          .progress = progress};
    const ComputerPlayer graded = player.make(game, cancel, Tracing::Off);
    if (against)
        options.against = against->make(game, cancel, Tracing::Off);
    else if (isAgainstLastVersion && inHistory.contains(player.id))
        options.against = lastVersionOf(graded, historyPath, cancel);
    Assignment played = assignment;
    if (board && isWrittenFor(graded.facing(options.opponent), *board, cancel))
        std::get<PlayerTask>(played.task).setLevels({*board});
    const Result result = assess(played, graded, options, cancel);
    if (!result.hasRun())
        throw InputError(result.reason);
    const auto& games = std::get<ComparedGrade>(result.measured);
    const auto keep = [&](const PlayerId& id, const ComputerPlayer& built, const Grade& grade) {
        if (inHistory.contains(id) && sourceOfPlayer(built) != nullptr)
            History(historyPath).keep(sourceOfPlayer(built)->files, GradeSummary::of(grade));
    };
    try {
        keep(player.id, graded, games.grade);
        if (against && games.comparison)
            keep(against->id, *options.against, games.comparison->other);
    } catch (const InputError& error) {
        warn(error.message());
    }
    return games;
}

} // namespace warren
