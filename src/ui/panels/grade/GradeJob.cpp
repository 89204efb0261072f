#include "ui/panels/grade/GradeJob.h"

#include "core/InputError.h"
#include "grading/batch/Grader.h"

#include <QThread>

namespace warren {
namespace {

/// Null unless it was built from source.
const Source* sourceOfPlayer(const ComputerPlayer& player) {
    return player.program() == nullptr ? nullptr : player.program()->source.get();
}

std::optional<ComputerPlayer> lastVersionOf(const ComputerPlayer& player, const QString& path,
                                            const Cancel& cancel) {
    if (path.isEmpty() || sourceOfPlayer(player) == nullptr)
        return std::nullopt;
    QList<Version> versions = History(path).versions();
    versions.removeIf([&](const Version& version) {
        return !version.summary || version.isOf(sourceOfPlayer(player)->files);
    });
    try {
        if (!versions.isEmpty())
            return versions.last().player().make(player.game(), cancel, Tracing::Off);
    } catch (const ProgramError&) {
        // An old version that no longer builds must not cost the new one its grade.
    }
    return std::nullopt;
}

} // namespace

GradeJob::Result GradeJob::run(const Cancel& cancel, const BatchRun::Progress& progress) const {
    const GameType& game = *batch.game;
    const std::optional<ComputerPlayer> faced = makeOpponent(opponent, game, cancel);
    const ComputerPlayer graded = player.choice.make(game, cancel, Tracing::Off).facing(faced);
    std::optional<ComputerPlayer> other = against ? against->choice.make(game, cancel, Tracing::Off)
                                          : isAgainstLastVersion
                                              ? lastVersionOf(graded, player.history, cancel)
                                              : std::nullopt;
    if (other)
        other = other->facing(faced);
    Batch games =
        board && isWrittenFor(graded, *board, cancel) ? Batch::onLevels(game, {*board}) : batch;
    games.measuresEfficiency = game.scoring().ranksWins();
    Result result{Grader(games, QThread::idealThreadCount(), cancel).grade(graded, other, progress),
                  {}};
    const auto keep = [&](const Entrant& entrant, const ComputerPlayer& built, const Grade& grade) {
        if (!entrant.history.isEmpty() && sourceOfPlayer(built) != nullptr)
            History(entrant.history).keep(sourceOfPlayer(built)->files, GradeSummary::of(grade));
    };
    try {
        keep(player, graded, result.grading.grade);
        if (against && other && result.grading.comparison)
            keep(*against, *other, result.grading.comparison->other);
    } catch (const InputError& error) {
        result.trouble = error.message();
    }
    return result;
}

} // namespace warren
