#pragma once

#include "classroom/assignment/Assignment.h"
#include "classroom/download/Roster.h"

namespace warren {

/// The folder or archive that a teacher downloaded, sorted into students. Any thread may use it.
class Download {
public:
    /// Pass a null `layout` to have the layout recognised. Throws InputError or Cancelled.
    Download(const QString& path, const Layout* layout, const Cancel& cancel);

    /// Returns the download's absolute path.
    const QString& path() const { return path_; }
    const Roster& roster() const { return roster_; }
    const std::vector<ListedWork>& submissions() const { return roster_.submissions; }
    /// Reads all of a student's source files. Throws InputError if they are past the size limit.
    QList<SourceFile> filesOf(const ListedAttempt& work) const { return work.read(unpacker_); }
    /// Reads a student's submission. Of a very large one, only the likely work is kept.
    Submission read(const ListedAttempt& work, const Assignment& assignment) const;
    /// Returns the name of the game or handout that most of the first students wrote for, or an
    /// empty string if none of them wrote for any.
    QString likeliestSubject() const;

private:
    QString path_;
    Unpacker unpacker_;
    Roster roster_;
};

} // namespace warren
