#pragma once

#include "grading/handout/Checklist.h"
#include "grading/reports/GradeReport.h"
#include "programs/languages/ProgramError.h"

namespace warren {

/// What came of grading one student's work.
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
        Missing,
        Waiting,
    };

    Status status = Status::Waiting;
    QString reason = {}; ///< One line on what went wrong, and then any compiler output.
    QString file = {};
    QStringList candidates = {};
    QString why = {}; ///< As in FoundPlayer.
    QList<SourceNote> notes = {};
    Grade grade = {};         ///< Of a player, if it played.
    Checklist checklist = {}; ///< Of a handout, if it was checked.

    /// The word for each Status, as reports give it.
    static const QStringList& statusWords();
    /// A row for a finished grade, whose first failure gives the status and reason.
    static Row of(const Grade& grade);
    static Row of(const Checklist& checklist);
    static Row of(const ProgramError& error);

    bool isWaiting() const { return status == Status::Waiting; }
    /// Whether the program ran at all.
    bool hasRun() const { return status <= Status::Flood; }
    /// Whether the status is the student's own doing, and so can be marked.
    bool isTheirs() const { return status < Status::NoToolchain; }
    /// Whether the same work might get a mark another time.
    bool isWorthRetrying() const;
    QString statusWord() const { return statusWords()[static_cast<int>(status)]; }
};

} // namespace warren
