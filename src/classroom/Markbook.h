#pragma once

#include "classroom/Download.h"
#include "classroom/gradebooks/Gradebook.h"
#include "classroom/similarity/Similarity.h"

namespace warren {

/// A marking: a class's work, its terms, how it did and what the teacher decided. It is a plain
/// value that is cheap to copy, and needs nothing outside itself.
struct Markbook {
    /// One line of how a mark was reached.
    struct Step {
        QString words;
        QString points;
    };

    /// What a newer download changed.
    struct News {
        QStringList added;
        QStringList replaced;

        bool isEmpty() const { return added.isEmpty() && replaced.isEmpty(); }
        QString text() const;
    };

    std::shared_ptr<const Job> job = {};
    qint64 budget = 0; ///< As in Job::Running.
    QList<Student> students = {};
    std::shared_ptr<const std::vector<Grade>> baselines = {}; ///< Null until they have played.
    /// How alike the students' code is, by their indexes. Null until it has been compared.
    std::shared_ptr<const Similarity> similarity = {};

    QString downloadPath = {};
    const Layout* layout = nullptr;
    QString contents = {}; ///< As Roster::describe().
    QStringList systemFiles = {};

    std::shared_ptr<const Gradebook> gradebook = {};
    QString column = {}; ///< The title of the gradebook's for this assignment.

    // MarkbookFile.cpp. Each throws InputError.
    static const JsonFormat& format();
    static Markbook open(const QString& path);
    void save(const QString& path) const;

    // MarkbookChanges.cpp. After each, whatever must be graded again is waiting.
    /// Everyone in a download, waiting. Throws Cancelled.
    static Markbook of(const Download& download, std::shared_ptr<const Job> job,
                       const Cancel& cancel);
    /// Whether `newer` looks like a later download of the same work, and not another assignment.
    bool isContinuedBy(const Markbook& newer) const;
    /// Takes the new and the changed work from `newer`, and keeps everything else. Throws
    /// InputError if that is from another learning system.
    News add(const Markbook& newer);
    /// Has the students of `other` in place of its own.
    void replaceWork(const Markbook& other);
    void setJob(std::shared_ptr<const Job> next);
    /// `title` is as for Gradebook::columnTitled(). Throws InputError.
    void setGradebook(const Gradebook& book, const QString& title);
    void judge(int index, const Judgement& judgement);
    /// Gives 0 to those who handed in nothing, unless they are excused or have a mark.
    void zeroMissing();
    /// Has those wait whom this computer or the budget left without a mark.
    void retry();
    /// Gives a student the row of their copy, `graded`, if they are still waiting with that work.
    void enter(const Student& graded);
    /// Takes from `other` whatever it has worked out that still holds here.
    void adoptResults(const Markbook& other);

    const Assignment& assignment() const { return job->assignment(); }
    /// Null if there are no yardsticks.
    const Grade* best() const;
    qsizetype waitingCount() const;
    /// The final mark; nothing if there is none, or they are excused.
    std::optional<double> markOf(const Student& student) const;
    /// The steps from what the work earned to that mark.
    QList<Step> working(const Student& student) const;
    /// Words for what the teacher should know, as the manual lists them.
    QStringList flagsOf(int index) const;
    /// Whether they have failed, have no mark or have a doubtful flag, and the teacher has not
    /// settled their mark.
    bool needsALook(int index) const;
    /// Whether the gradebook has nobody, or nobody for certain, whose work this is.
    bool isUnmatched(const Student& student) const;
    /// What the teacher should know of the class: who has no mark, and who matches nobody.
    QString unmarked() const;
    QStringList rosterNotes() const;
    /// Everyone's rabbits and foxes, as corrected, on fields of the marking's size. They are not
    /// the marking's own, whose seed is not for showing. Throws Cancelled.
    League league(const Cancel& cancel) const;

private:
    double latePenaltyOf(const Student& student) const;
    void matchRoster();
};

} // namespace warren
