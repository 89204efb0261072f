#include "classroom/Row.h"

namespace warren {

const QStringList& Row::statusWords() {
    static const QStringList words{
        "ok",          "exception",     "crash",   "timeout",      "flood",         "compile-error",
        "start-error", "no-player",     "refused", "no-toolchain", "machine-error", "unreadable",
        "over-budget", "other-version", "typed",   "missing",      "waiting"};
    return words;
}

Row Row::of(const Grade& grade) {
    static const std::map<Fault::Kind, Status> statuses{{Fault::Kind::Error, Status::Exception},
                                                        {Fault::Kind::Crash, Status::Crash},
                                                        {Fault::Kind::Timeout, Status::Timeout},
                                                        {Fault::Kind::Flood, Status::Flood}};
    Row row{.status = Status::Ok, .file = grade.player, .grade = grade};
    for (const Loss& loss : grade.losses) {
        if (!loss.fault || !statuses.contains(loss.fault->kind))
            continue;
        const Fault& fault = *loss.fault;
        if (row.status == Status::Ok) {
            row.status = statuses.at(fault.kind);
            row.reason = describe(grade, loss);
        }
        if (fault.line > 0 && std::ranges::none_of(row.notes, [&](const SourceNote& note) {
                return note.file == fault.file && note.line == fault.line;
            }))
            row.notes.append({fault.message, fault.place()});
    }
    return row;
}

Row Row::of(const Checklist& checklist) {
    Row row{.status = Status::Ok, .checklist = checklist};
    for (Finding& finding : row.checklist.findings) {
        finding.example.clear();
        if (finding.line > 0 && finding.result == Finding::Result::Fail)
            row.notes.append({finding.message.section('\n', 0, 0), finding.place()});
    }
    return row;
}

Row Row::of(const ProgramError& error) {
    using Stage = ProgramError::Stage;
    static const std::map<Stage, Status> statuses{
        {Stage::Toolchain, Status::NoToolchain}, {Stage::Machine, Status::MachineError},
        {Stage::Budget, Status::OverBudget},     {Stage::OtherVersion, Status::OtherVersion},
        {Stage::NoPlayer, Status::NoPlayer},     {Stage::Build, Status::CompileError},
        {Stage::Start, Status::StartError}};
    Row row{statuses.at(error.stage), error.message()};
    if (error.place.line > 0)
        row.notes.append({error.message().section('\n', 0, 0), error.place});
    return row;
}

bool Row::isWorthRetrying() const {
    return status == Status::NoToolchain || status == Status::MachineError ||
           status == Status::OverBudget;
}

} // namespace warren
