#pragma once

#include "grading/reports/GradeReport.h"
#include "programs/languages/ProgramError.h"

namespace warren {

/// One student's result.
struct Row {
    enum class Status {
        Ok,
        // Its first failure in a game.
        Exception,
        Crash,
        Timeout,
        Flood,
        // It could not play, and has lost every game.
        CompileError,
        StartError,
        NoPlayer,
        Refused,
        // Warren cannot say how good it is, so it has no mark.
        NoToolchain,
        MachineError,
        Unreadable,
        OverBudget,
        OtherVersion,
        Typed,
        Waiting,
    };

    QString student;
    QString userId = {};
    bool isLate = false;
    QString file = {};
    QStringList candidates = {};
    QString why = {}; ///< As in Pick.
    qint64 fileCount = 0;
    QStringList unread = {}; ///< Each file that could not be read, and why.
    Status status = Status::Waiting;
    QString reason = {}; ///< One line on what went wrong, and then any compiler output.
    Grade grade = {};

    /// A row for a finished grade, whose first failure gives the status and reason.
    static Row of(const Grade& grade);
    /// A row for a submission that did not play.
    static Row failed(const Batch& batch, Status status, const QString& reason);
    static Row failed(const Batch& batch, const ProgramError& error);
    static Row waiting(const Batch& batch, const QString& student) {
        return {.student = student, .grade = Grade(batch, {})};
    }

    bool isWaiting() const { return status == Status::Waiting; }
    /// Whether the program ran at all.
    bool hasPlayed() const { return status <= Status::Flood; }
    bool hasMark() const { return status < Status::NoToolchain; }
    std::optional<double> mark(const Marking& marking) const {
        return hasMark() ? std::optional(marking.markOf(grade)) : std::nullopt;
    }
    /// The status as reports give it.
    QString statusWord() const;
    /// Words for what the teacher should know, as the manual lists them.
    QStringList flags() const;
};

struct ClassResult {
    Batch batch;
    std::vector<Row> rows;
    std::vector<Grade> yardsticks; ///< The built-in players, with the best last.
    QString layout = {};           ///< Its name.
    QString contents = {};         ///< As Roster::describe().
    QStringList systemFiles = {};

    /// Null if there are no yardsticks.
    const Grade* best() const { return yardsticks.empty() ? nullptr : &yardsticks.back(); }
    /// A sentence on the finished rows that have no mark; empty if there are none.
    QString unmarked() const;
};

} // namespace warren
