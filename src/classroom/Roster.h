#pragma once

#include "programs/find/Unpacker.h"

namespace warren {

/// One student's part of a download.
struct Submission {
    struct File {
        Found found;
        QString path;       ///< Within the submission.
        QString name;       ///< As the student named it.
        qint64 recency = 0; ///< Higher for a later upload.
    };

    QString student; ///< Unique within the class.
    QString userId;  ///< The learning system's, if it gave one.
    bool isLate = false;
    std::vector<File> files; ///< The source files, latest upload first.
    QString problem;         ///< Why the submission is refused, if it is.
    qint64 size = 0;
    QStringList someNames; ///< Of its first few files, of any kind.

    /// What to say when it has no player of the game with this title.
    QString whyNoPlayer(const QString& title) const;
};

/// Sorts a download into students by the layouts of Canvas, Moodle, or one folder or file each.
/// The result is in order of name.
std::vector<Submission> sortIntoStudents(std::vector<Found> found);

/// The whole download as one student's.
Submission asOneSubmission(const std::vector<Found>& found, const QString& student);

} // namespace warren
