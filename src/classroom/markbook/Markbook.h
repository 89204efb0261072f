#pragma once

#include "classroom/download/Download.h"
#include "classroom/gradebooks/Gradebook.h"
#include "classroom/gradebooks/GroupExport.h"
#include "classroom/league/League.h"
#include "classroom/markbook/Student.h"
#include "classroom/similarity/Similarity.h"

namespace warren {

/// One marking of a class: the assignment, each student's work and result, and the teacher's
/// decisions. A Markbook is a plain value that is cheap to copy, and needs no other file. A change
/// that outdates a result sets that student waiting, and ClassGrader then assesses them again.
struct Markbook {
    static constexpr qint64 mostBudget = 10'000'000;

    /// The students whose work a newer download added or replaced.
    struct News {
        QStringList added;
        QStringList replaced;
        QStringList damaged; ///< Their newer work could not be read, and was not taken.

        QStringList retimed; ///< Their work is the same, and its lateness has changed.

        QString text() const;
    };

    Assignment assignment = {};
    Seed seed = 0;
    qint64 budget = 0; ///< The seconds allowed to each submission; 0 for the assignment's default.
    QList<Student> students = {};
    /// The built-in players' grades on the same games, with the best last. Null until they play.
    std::shared_ptr<const std::vector<Grade>> baselines = {};
    /// How alike the students' code is, by index into `students`. Null until it is compared.
    std::shared_ptr<const Similarity> similarity = {};

    QString downloadPath = {};
    const Layout* layout = nullptr;
    QString contents = {}; ///< The latest download's Roster::describe().
    QStringList systemFiles = {};

    std::shared_ptr<const Gradebook> gradebook = {};
    QString column = {};  ///< The title of this assignment's column in the gradebook.
    bool wasSent = false; ///< Marks have been sent back from this export of the gradebook.
    GroupNames groups = {};

    /// Starts a marking in which everyone in the download is waiting. Throws Cancelled.
    static Markbook of(const Download& download, const Assignment& assignment, Seed seed,
                       const Cancel& cancel);

    /// Returns whether `newer` looks like a later download of this same assignment.
    bool isContinuedBy(const Markbook& newer) const;
    /// Takes the new and the changed work from `newer`, and keeps everything else. Throws
    /// InputError if `newer` is from another learning system.
    News add(const Markbook& newer);
    /// Replaces the students with those of `other`, which is the same download in another layout.
    void replaceWork(const Markbook& other);
    /// A student who had a rubric item that `next` lacks has an unfinished rubric again.
    void setTerms(const Assignment& next, Seed nextSeed);
    /// Attaches a gradebook, and finds its column by Gradebook::columnTitled(). Throws InputError.
    void setGradebook(const Gradebook& book, const QString& title);
    /// Takes the groups from the learning system's export of them. Throws InputError.
    void setGroups(const GroupNames& names);
    /// Says that the student with this ID in the gradebook shares the submission named `group`. An
    /// empty name says that they share none, and nullopt takes back what was said.
    void setGroup(const QString& entryId, const std::optional<QString>& group);
    void judge(int index, const Judgement& judgement);
    /// Gives 0 to the students who certainly handed nothing in, unless they are excused or have a
    /// mark. Returns the names of those who are passed over because mayHaveWork().
    QStringList zeroMissing();
    /// Sets waiting the students whom this computer or the budget left without a mark.
    void retry();
    /// Stores the result of `graded`, unless that student's code has changed in the meantime.
    void enter(const Student& graded);
    /// Copies from `other` the results that also hold for the students who are waiting here, and
    /// whether marks were sent. Undo cannot take either of those back.
    void adoptResults(const Markbook& other);

    /// Returns whether both markings play the same games or check the same requirements.
    bool measuresSameAs(const Markbook& other) const;
    qsizetype waitingCount() const;
    qint64 secondsAllowed() const;
    /// Returns whether there is a gradebook, and no entry in it is certainly this student's.
    bool isUnmatched(const Student& student) const {
        return gradebook && student.entries.isEmpty();
    }
    /// Returns whether a missing student may be behind a group's work or work that is unmatched.
    bool mayHaveWork(const Student& student) const;
    /// Returns whether the learning system has hidden the names on this work, so that none can be
    /// matched.
    bool isAnonymous() const;
    /// Returns each student's code for this assignment, as it was handed in. Throws Cancelled.
    std::vector<StudentCode> code(const Cancel& cancel) const;
    /// Enters everyone's rabbits and foxes in a league. The league has the marking's field size but
    /// not its seed, because a league is shown to the class. Throws Cancelled.
    League league(const Cancel& cancel) const;
};

} // namespace warren
