#include "classroom/Row.h"

#include "core/Text.h"

namespace warren {

Row Row::of(const Grade& grade) {
    Row row{.student = grade.player, .file = grade.player, .status = Status::Ok, .grade = grade};
    for (const Loss& loss : grade.losses) {
        if (loss.fault) {
            row.status = std::array{Status::Exception, Status::Crash, Status::Timeout,
                                    Status::Flood}[static_cast<std::size_t>(loss.fault->kind)];
            row.reason = describe(grade, loss);
            break;
        }
    }
    return row;
}

Row Row::failed(const Batch& batch, Status status, const QString& reason) {
    Row row{.student = {}, .status = status, .reason = reason, .grade = Grade(batch, {})};
    row.grade.games = row.hasMark() ? batch.games : 0;
    return row;
}

Row Row::failed(const Batch& batch, const ProgramError& error) {
    using Stage = ProgramError::Stage;
    static const std::map<Stage, Status> statuses{
        {Stage::Toolchain, Status::NoToolchain}, {Stage::Machine, Status::MachineError},
        {Stage::Budget, Status::OverBudget},     {Stage::OtherVersion, Status::OtherVersion},
        {Stage::NoPlayer, Status::NoPlayer},     {Stage::Build, Status::CompileError},
        {Stage::Start, Status::StartError}};
    return failed(batch, statuses.at(error.stage), error.message());
}

QString Row::statusWord() const {
    static const QStringList words{"ok",          "exception",     "crash",         "timeout",
                                   "flood",       "compile-error", "start-error",   "no-player",
                                   "refused",     "no-toolchain",  "machine-error", "unreadable",
                                   "over-budget", "other-version", "typed",         "waiting"};
    return words[static_cast<int>(status)];
}

QStringList Row::flags() const {
    QStringList words;
    for (const auto& [applies, word] : {std::pair{isLate, "late"},
                                        {grade.breaksAtOtherSizes(), "size"},
                                        {grade.repeats != Grade::Repeats::Yes, "unrepeatable"},
                                        {!grade.otherRules.isEmpty(), "other-rules"},
                                        {candidates.size() > 1, "several"},
                                        {!unread.isEmpty() && !file.isEmpty(), "unread"}})
        if (applies)
            words.append(word);
    return words;
}

QString ClassResult::unmarked() const {
    constexpr qsizetype namesShown = 5;
    QStringList names;
    for (const Row& row : rows)
        if (!row.hasMark() && !row.isWaiting())
            names.append(excerpt(row.student));
    if (names.isEmpty())
        return {};
    return Text::tr(
               "No mark could be given to %1 of %2: %3%4. That is not a zero; each row says why.")
        .arg(grouped(names.size()), grouped(std::ssize(rows)), names.mid(0, namesShown).join(", "),
             names.size() > namesShown ? Text::tr(" and others") : QString());
}

} // namespace warren
