#include "classroom/assess/Result.h"

#include "grading/reports/GradeReport.h"

namespace warren {
namespace {

std::optional<double> shareEarnedBy(const ComparedGrade& games, const MarkScheme& scheme) {
    const Grade& grade = games.grade;
    const double full = figureForFullMarks(grade, scheme);
    if (full <= 0)
        return std::nullopt;
    double share = grade.rate() / full;
    if (scheme.scale == MarkScheme::Scale::Efficiency) {
        share = grade.meanEfficiency() / full;
    } else if (scheme.scale == MarkScheme::Scale::SquareRoot) {
        const qint64 wholePercent = grade.games == 0 ? 0 : 100 * grade.wins / grade.games;
        share = std::sqrt(static_cast<double>(wholePercent) / full) / 10;
    }
    return std::min(1.0, share) * (grade.failsAtOtherSizes() ? 1 - scheme.sizePenalty / 100 : 1);
}

std::optional<double> shareEarnedBy(const Checklist& checklist, const MarkScheme& scheme) {
    return checklist.share(scheme.weights);
}

} // namespace

const QStringList& Result::statusWords() {
    static const QStringList words{
        "ok",          "exception",     "crash",   "timeout",      "flood",         "compile-error",
        "start-error", "no-player",     "refused", "no-toolchain", "machine-error", "unreadable",
        "over-budget", "other-version", "typed",   "missing",      "waiting"};
    return words;
}

Result Result::of(const ComparedGrade& games) {
    static const std::map<Fault::Kind, Status> statuses{{Fault::Kind::Error, Status::Exception},
                                                        {Fault::Kind::Crash, Status::Crash},
                                                        {Fault::Kind::Timeout, Status::Timeout},
                                                        {Fault::Kind::Flood, Status::Flood}};
    const Grade& grade = games.grade;
    Result result{.status = Status::Ok, .file = grade.player, .measured = games};
    for (const Loss& loss : grade.losses) {
        if (!loss.fault || !statuses.contains(loss.fault->kind))
            continue;
        const Fault& fault = *loss.fault;
        if (result.status == Status::Ok) {
            result.status = statuses.at(fault.kind);
            result.reason = describe(grade, loss);
        }
        if (fault.line > 0 && std::ranges::none_of(result.notes, [&](const SourceNote& note) {
                return note.file == fault.file && note.line == fault.line;
            }))
            result.notes.append({fault.message, fault.place()});
    }
    return result;
}

Result Result::of(const Checklist& checklist) {
    Result result{.status = Status::Ok, .measured = checklist};
    for (const Finding& finding : checklist.findings)
        if (finding.line > 0 && finding.result == Finding::Result::Fail)
            result.notes.append({finding.message.section('\n', 0, 0), finding.place()});
    return result;
}

Result Result::of(const ProgramError& error) {
    using Stage = ProgramError::Stage;
    static const std::map<Stage, Status> statuses{
        {Stage::Toolchain, Status::NoToolchain}, {Stage::Machine, Status::MachineError},
        {Stage::Budget, Status::OverBudget},     {Stage::OtherVersion, Status::OtherVersion},
        {Stage::NoPlayer, Status::NoPlayer},     {Stage::Build, Status::CompileError},
        {Stage::Start, Status::StartError}};
    return {
        .status = statuses.at(error.stage), .reason = error.message(), .notes = error.diagnostics};
}

bool Result::isWorthRetrying() const {
    return status == Status::NoToolchain || status == Status::MachineError ||
           status == Status::OverBudget;
}

QString Result::headline() const {
    return hasRun() ? std::visit([](const auto& each) { return headlineOf(each); }, measured)
                    : reason.section('\n', 0, 0);
}

const Grade& Result::grade() const {
    static const Grade none;
    const auto* games = std::get_if<ComparedGrade>(&measured);
    return games != nullptr ? games->grade : none;
}

Checklist Result::checklist() const {
    const auto* checked = std::get_if<Checklist>(&measured);
    return checked != nullptr ? *checked : Checklist();
}

double figureForFullMarks(const Grade& grade, const MarkScheme& scheme) {
    return scheme.measures() == Batch::Efficiency::OwnAndFairBest
               ? grade.meanFairEfficiency()
               : scheme.fullMarksAt.value_or(100) / 100;
}

std::optional<double> markOf(const Result& result, const MarkScheme& scheme) {
    if (!result.hasRun())
        return result.isMarkable() ? std::optional(0.0) : std::nullopt;
    const auto share =
        std::visit([&](const auto& each) { return shareEarnedBy(each, scheme); }, result.measured);
    if (!share)
        return std::nullopt;
    const double full = scheme.automaticPoints() * 100;
    const double cents = std::round(*share * full);
    // Rounding must not give full marks to work that falls short of them.
    constexpr double wholeShare = 1 - 1e-12;
    return (*share < wholeShare ? std::min(cents, std::max(0.0, std::round(full) - 1)) : cents) /
           100;
}

} // namespace warren
