#pragma once

#include "classroom/Job.h"
#include "classroom/Roster.h"
#include "grading/league/League.h"

namespace warren {

/// What a teacher downloaded, sorted into submissions. Any thread may use it.
class Download {
public:
    /// `layout` is null to recognise it. Throws InputError or Cancelled.
    Download(const QString& path, const Layout* layout, const Cancel& cancel);

    /// Absolute.
    const QString& path() const { return path_; }
    const Roster& roster() const { return roster_; }
    const std::vector<Submission>& submissions() const { return roster_.submissions; }
    /// Throws InputError if they are past the limit.
    QList<SourceFile> filesOf(const Submission& submission) const {
        return submission.read(unpacker_);
    }
    /// Each submission as a student who is waiting for `job`. Throws Cancelled.
    QList<Student> students(const Job& job, const Cancel& cancel) const;
    /// Everyone who has a player for this side of a league. Throws Cancelled.
    QList<League::Entrant> entrants(League::Side side, const Cancel& cancel) const;
    /// The name of the game or handout that most of the first few wrote for; empty if none did.
    QString likeliestSubject() const;

private:
    QString path_;
    Unpacker unpacker_;
    Roster roster_;
};

} // namespace warren
