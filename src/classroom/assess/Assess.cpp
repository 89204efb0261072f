#include "classroom/assess/Assess.h"

#include "grading/batch/CachedResult.h"
#include "grading/batch/Grader.h"
#include "grading/coach/Coach.h"
#include "grading/reports/GradeReport.h"
#include "programs/ToolchainCheck.h"
#include "programs/run/ProcessChannel.h"

namespace warren {
namespace {

/// A class keeps a grade for every student, so each grade keeps only what feedback shows.
void trim(Grade& grade) {
    constexpr int examplesOfEachCause = 10;
    grade.map = {};
    grade.histogram = {};
    std::vector<Loss> kept;
    std::vector<int> seen(grade.causes.size());
    for (Loss& loss : grade.losses) {
        // The line on which an endless loop is interrupted varies, and a result must not vary.
        if (loss.fault &&
            (loss.fault->kind == Fault::Kind::Timeout || loss.fault->kind == Fault::Kind::Flood))
            loss.fault = Fault{loss.fault->kind, loss.fault->message};
        if (++seen[loss.cause] <= examplesOfEachCause || kept.size() < Grade::lossesKept)
            kept.push_back(loss);
    }
    grade.losses = kept;
    if (!grade.practice)
        return;
    Grade practice = *grade.practice;
    trim(practice);
    // Feedback draws one practice loss of each cause.
    std::vector<int> drawn(practice.causes.size());
    std::erase_if(practice.losses, [&](const Loss& loss) { return ++drawn[loss.cause] > 1; });
    grade.practice = std::make_shared<Grade>(std::move(practice));
}

/// Explains why a submission cannot be assessed.
Result withoutWork(const Submission& submission, const FoundPlayer& found,
                   const Assignment& assignment) {
    using Status = Result::Status;
    for (const Work::Unread& unread : submission.unread)
        if (unread.isOurs)
            return {Status::Unreadable, unread.why};
    if (found.obstacle)
        return Result::of(*found.obstacle);
    if (!submission.unread.isEmpty())
        return {Status::Refused, submission.unread[0].why};
    if (submission.hasTyped)
        return {Status::Typed, Text::tr("They typed an answer or gave a link, and handed in no "
                                        "code as a file. Read it in the learning system.")};
    if (submission.someNames.isEmpty())
        return {Status::NoPlayer, Text::tr("Nothing was handed in.")};
    return {Status::NoPlayer,
            Text::tr("%1 The files include: %2.")
                .arg(assignment.whatIsMissing(), submission.someNames.join(", "))};
}

/// Measures one piece of work, with an overload for each kind of task. Throws ProgramError.
struct Assessor {
    const MarkScheme& scheme;
    bool isCoached;
    const Source& source;        ///< The work's code; empty if `built` is set.
    const ComputerPlayer* built; ///< The work as a player that is already built, or null.
    const AssessOptions& options;
    const Cancel& cancel;

    Result operator()(const HandoutTask& task) const {
        const Handout::Terms terms{task.level, options.confined,
                                   budgetOf(options.budget.value_or(task.defaultBudget()))};
        Checklist checklist = task.handout->check(source.files, terms, cancel);
        if (options.usesCache)
            for (Finding& finding : checklist.findings)
                finding.example.clear();
        return Result::of(checklist);
    }

    Result operator()(const PlayerTask& task) const {
        Batch batch = task.batch(options.seed, scheme);
        batch.games = std::min(batch.games, options.mostGames);
        batch.listedGames = options.listedGames;
        if (!options.usesCache)
            return Result::of(play(task, batch));
        constexpr qint64 mostPracticeGames = 100;
        if (batch.isSecret() && options.runsChecks)
            batch.practiceGames = static_cast<int>(std::min(batch.games, mostPracticeGames));
        const CachedResult cached(batch, options.confined, cacheKey(task));
        ComparedGrade games;
        if (const QJsonObject json = cached.read(); json["games"].toInteger() == batch.games) {
            games.grade = gradeFromJson(json, batch);
        } else {
            games = play(task, batch);
            trim(games.grade);
            cached.write(toStoredJson(games.grade));
        }
        Result result = Result::of(games);
        if (isCoached)
            result.coaching = coachingOf(task);
        return result;
    }

    /// The coach uses the practice games, because its findings name games and students read them.
    CoachReport coachingOf(const PlayerTask& task) const try {
        CoachReport report = coach(player(*task.game),
                                   {.size = task.size,
                                    .jobs = options.jobs,
                                    .opponent = task.buildOpponent(options.confined, cancel)},
                                   cancel);
        report.lines.clear();
        for (CoachFinding& finding : report.findings)
            finding.played = finding.other = {};
        return report;
    } catch (const ProgramError& error) {
        return {.verdict = Text::tr("The coach could not finish. %1").arg(error.message())};
    }

    static std::shared_ptr<Budget> budgetOf(qint64 seconds) {
        auto budget = std::make_shared<Budget>();
        budget->seconds = seconds;
        return budget;
    }

    QStringList cacheKey(const PlayerTask& task) const {
        QStringList key =
            built != nullptr ? CachedResult::keyOf(*built) : CachedResult::keyOf(source);
        key << (options.runsChecks ? "checked" : "unchecked") << task.opponent;
        for (const SourceFile& file : task.opponentFiles)
            key << file.path << file.text;
        return options.opponent ? key + CachedResult::keyOf(*options.opponent) : key;
    }

    ComputerPlayer player(const GameType& game) const {
        if (built != nullptr)
            return *built;
        requireWorking(source.language, options.confined, cancel);
        return ComputerPlayer::built(game, source.files[0].path, source, options.confined, cancel,
                                     options.budget ? budgetOf(*options.budget) : nullptr);
    }

    ComparedGrade play(const PlayerTask& task, const Batch& batch) const {
        const ComputerPlayer alone = player(*task.game);
        const auto opponent =
            options.opponent ? options.opponent : task.buildOpponent(options.confined, cancel);
        const auto against =
            options.against ? std::optional(options.against->facing(opponent)) : std::nullopt;
        QString soFar;
        const auto progress = [&](const ComparedGrade& games) {
            soFar = Text::tr(" Until then it had won %1 of %2 games.")
                        .arg(grouped(games.grade.wins), grouped(games.grade.games));
            if (options.progress)
                options.progress(games);
        };
        try {
            return Grader(batch, options.jobs, cancel, options.runsChecks)
                .grade(alone.facing(opponent), against, progress);
        } catch (const ProgramError& error) {
            if (error.stage != ProgramError::Stage::Budget)
                throw;
            throw ProgramError(error.stage,
                               error.message() + soFar +
                                   Text::tr(" To mark it, grade again with a larger budget."));
        }
    }
};

Measurement blankFor(const PlayerTask& task, const MarkScheme& scheme, Seed seed) {
    return ComparedGrade{Grade(task.batch(seed, scheme), {}), {}};
}

Measurement blankFor(const HandoutTask& task, const MarkScheme& /*scheme*/, Seed /*seed*/) {
    return Checklist{{}, task.handout->facts().requirements};
}

} // namespace

Result assess(const Assignment& assignment, const Candidate& candidate,
              const AssessOptions& options, const Cancel& cancel) {
    const auto* submission = std::get_if<Submission>(&candidate);
    const auto* built = std::get_if<ComputerPlayer>(&candidate);
    FoundPlayer found;
    Result result;
    try {
        if (submission != nullptr)
            found = assignment.findWork(submission->sources, options.preferredFile);
        else if (built == nullptr)
            found.source = assignment.findWorkAt(std::get<QString>(candidate), cancel);
        const Source source = found.source.value_or(Source());
        result = submission != nullptr && (!found.source || submission->isDamaged())
                     ? withoutWork(*submission, found, assignment)
                     : std::visit(Assessor{assignment.scheme,
                                           assignment.coach == Assignment::Coach::InFeedback &&
                                               options.coaches,
                                           source, built, options, cancel},
                                  assignment.task);
    } catch (const ProgramError& error) {
        result = Result::of(error);
    }
    result.file = found.source       ? found.source->files[0].path
                  : built != nullptr ? built->name()
                                     : QString();
    result.candidates = found.candidates;
    result.whyThisFile = found.why;
    return result;
}

Measurement blankMeasurement(const Assignment& assignment, Seed seed) {
    return std::visit([&](const auto& task) { return blankFor(task, assignment.scheme, seed); },
                      assignment.task);
}

} // namespace warren
