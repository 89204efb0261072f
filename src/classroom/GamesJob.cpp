#include "classroom/GamesJob.h"

#include "core/Text.h"
#include "grading/batch/CachedResult.h"
#include "grading/batch/Grader.h"
#include "programs/ToolchainCheck.h"

namespace warren {
namespace {

/// A class keeps every row, so each keeps less.
void trim(Grade& grade) {
    constexpr int examplesOfEachCause = 10;
    grade.map = {};
    grade.histogram = {};
    std::vector<Loss> kept;
    std::vector<int> seen(grade.causes.size());
    for (Loss& loss : grade.losses) {
        // Where an endless loop is interrupted varies, and a row must not.
        if (loss.fault &&
            (loss.fault->kind == Fault::Kind::Timeout || loss.fault->kind == Fault::Kind::Flood))
            loss.fault = Fault{loss.fault->kind, loss.fault->message};
        if (++seen[loss.cause] <= examplesOfEachCause || kept.size() < Grade::lossesKept)
            kept.push_back(loss);
    }
    grade.losses = kept;
}

} // namespace

std::shared_ptr<const Job> gamesJob(const Assignment& assignment, Seed seed) {
    return std::make_shared<GamesJob>(assignment, seed);
}

ProgramError GamesJob::otherLanguage(const Source& source) const {
    return {ProgramError::Stage::NoPlayer,
            Text::tr("%1 is in %2, and this assignment is to be written in %3.")
                .arg(source.files[0].path, titlesOf({source.language}),
                     titlesOf(assignment().usableLanguages())),
            source.files[0].path};
}

FoundPlayer GamesJob::pick(const QList<SourceFile>& files, const QString& preferred) const {
    QList<SourceFile> allowed = files;
    allowed.removeIf([&](const SourceFile& file) {
        const auto language = languageOfFile(file.name);
        return language && !assignment().allows(*language);
    });
    FoundPlayer pick = findPlayer(allowed, {batch().game, preferred});
    if (!pick.source && !pick.obstacle && allowed.size() < files.size())
        if (const auto other = findPlayer(files, {batch().game}).source)
            pick.obstacle = otherLanguage(*other);
    return pick;
}

Source GamesJob::pickAt(const QString& path, const Cancel& cancel) const {
    const FoundPlayer pick = findPlayerAt(path, batch().game, cancel);
    if (!pick.source)
        throw pick.obstacle.value_or(ProgramError(ProgramError::Stage::NoPlayer, whatIsMissing()));
    if (!assignment().allows(pick.source->language))
        throw otherLanguage(*pick.source);
    return *pick.source;
}

QString GamesJob::whatIsMissing() const {
    return Text::tr("No %1 file has a player of %2.")
        .arg(titlesOf(assignment().usableLanguages()), batch().game->info().title);
}

qint64 GamesJob::usualBudget() const {
    return std::min(Running::mostBudget, batch().usualBudget());
}

void GamesJob::build(const Source& source, bool confined, const Cancel& cancel) const {
    // Python says nothing of a bad import until it starts.
    ComputerPlayer::built(*batch().game, source.files[0].path, source, confined, cancel)
        .play(batch().boardOf(0), cancel);
}

Grade GamesJob::play(const Source& source, const Running& running, const Cancel& cancel) const {
    requireWorking(source.language, running.confined, cancel);
    const ComputerPlayer player =
        ComputerPlayer::built(*batch().game, source.files[0].path, source, running.confined, cancel,
                              budgetFor(running))
            .facing(assignment().buildOpponent(running.confined, cancel));
    Grade soFar(batch(), {});
    try {
        // One job, so that even a player that keeps state meets its games in order.
        Grade grade =
            Grader(batch(), 1, cancel)
                .grade(player, {}, [&](const ComparedGrade& grading) { soFar = grading.grade; })
                .grade;
        trim(grade);
        return grade;
    } catch (const ProgramError& error) {
        if (error.stage != ProgramError::Stage::Budget)
            throw;
        const QString progress = soFar.games == 0
                                     ? QString()
                                     : Text::tr(" Until then it had won %1 of %2 games.")
                                           .arg(grouped(soFar.wins), grouped(soFar.games));
        throw ProgramError(error.stage,
                           error.message() + progress +
                               Text::tr(" To mark it, grade again with a larger budget."));
    }
}

Row GamesJob::run(const Source& source, const Running& running, const Cancel& cancel) const {
    const CachedResult cached(batch(), running.confined,
                              CachedResult::keyOf(source) + assignment().opponentKey());
    if (const QJsonObject json = cached.read(); json.value("games").toInteger() == batch().games)
        return Row::of(gradeFromJson(json, batch()));
    const Grade grade = play(source, running, cancel);
    cached.write(toStoredJson(grade));
    return Row::of(grade);
}

std::vector<Grade> GamesJob::baselines(int jobs, bool confined, const Cancel& cancel) const try {
    const std::optional<ComputerPlayer> opponent = assignment().buildOpponent(confined, cancel);
    std::vector<Grade> grades;
    grades.reserve(batch().game->info().players.size());
    for (int player = 0; player < batch().game->info().players.size(); ++player) {
        Grade& grade = grades.emplace_back(
            BatchRun(batch(), {ComputerPlayer(*batch().game, player).facing(opponent)}, cancel)
                .play(jobs, {})
                .grade);
        grade.map = {};
    }
    return grades;
} catch (const OpponentError&) {
    // Every student's row says why.
    return {};
}

std::optional<double> GamesJob::markOfRun(const Student& student) const {
    return assignment().marking.markOf(student.row->grade);
}

} // namespace warren
