#pragma once

#include "classroom/assignment/MarkScheme.h"
#include "grading/batch/Grade.h"
#include "grading/coach/CoachReport.h"
#include "programs/languages/ProgramError.h"

#include <variant>

namespace warren {

/// What was measured of a student's work: a batch of games, or a handout's requirements.
using Measurement = std::variant<ComparedGrade, Checklist>;

/// What assess() found out about one student's work. markOf() turns a Result into a mark.
struct Result {
    enum class Status {
        Ok,
        // The program played, and this was the first way in which it failed in a game.
        Exception,
        Crash,
        Timeout,
        Flood,
        // The work could not run through the student's own fault, so it earns 0.
        CompileError,
        StartError,
        NoPlayer,
        Refused,
        // Warren cannot tell how good the work is, so it has no mark.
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
    QString reason = {};          ///< One line on what went wrong, followed by any compiler output.
    QString file = {};            ///< The path of the main file that was assessed.
    QStringList candidates = {};  ///< The paths of all the players that the student handed in.
    QString whyThisFile = {};     ///< Why `file` was chosen, if there were several candidates.
    QList<SourceNote> notes = {}; ///< The lines of the student's code that failed.
    Measurement measured = {};    ///< Meaningful only if hasRun().
    /// The findings for the feedback, if the assignment asks for them. They never affect the mark.
    std::optional<CoachReport> coaching = {};

    /// Returns the word for each Status, as reports and markings spell it.
    static const QStringList& statusWords();
    static Result of(const ComparedGrade& games);
    static Result of(const Checklist& checklist);
    static Result of(const ProgramError& error);

    bool isWaiting() const { return status == Status::Waiting; }
    bool hasRun() const { return status <= Status::Flood; }
    /// Returns whether the outcome is the student's own doing, and so can be marked.
    bool isMarkable() const { return status < Status::NoToolchain; }
    /// Returns whether assessing the same work again might give a mark where this result has none.
    bool isWorthRetrying() const;
    QString statusWord() const { return statusWords()[static_cast<int>(status)]; }
    /// Says in one line how the work did, or why it could not run.
    QString headline() const;

    /// Returns the games that were played; the grade is empty if none were.
    const Grade& grade() const;
    /// Returns the requirements that were checked; the list is empty if none were.
    Checklist checklist() const;
};

/// Returns the share of games won, or the mean efficiency, that earns full marks on these games.
double figureForFullMarks(const Grade& grade, const MarkScheme& scheme);
/// Returns the mark that a result earns, to two decimals, before lateness, the rubric or any
/// teacher's decision. Returns nullopt if Warren cannot know the mark. Every mark that Warren shows
/// comes from here.
std::optional<double> markOf(const Result& result, const MarkScheme& scheme);

} // namespace warren
