#pragma once

#include "classroom/time/Timing.h"
#include "programs/find/Work.h"

namespace warren {

/// The files that one student handed in, read into memory.
struct Submission {
    QList<SourceFile> sources = {}; ///< The source files, with the latest upload first.
    qint64 fileCount = 0;           ///< Counts files of every kind.
    QStringList someNames = {};     ///< The names of the first few files, for messages.
    QList<Work::Unread> unread = {};
    bool hasTyped = false; ///< The student typed text or a link into the learning system.
    QList<SourceFile> documents = {}; ///< The plain-text files, such as test runs.

    QStringList unreadReasons() const {
        QStringList reasons;
        for (const Work::Unread& file : unread)
            reasons.append(file.why);
        return reasons;
    }
    /// Returns whether a file that may be sound could not be read, so that some work may be unseen.
    bool isDamaged() const { return std::ranges::any_of(unread, &Work::Unread::isOurs); }
    /// Returns whether both hold the same files at the same paths.
    bool isSameAs(const Submission& other) const;
    /// Returns whether both hold the same code, even if an upload has renamed a file to
    /// `Rabbit-1.java`.
    bool repeats(const Submission& other) const;
};

/// What a download says about the student or the group who handed something in.
struct Submitter {
    QString name = {};       ///< Unique within the class.
    QString userId = {};     ///< The learning system's ID, if the download has one.
    QString returnPath = {}; ///< The Owner::returnPath of the latest upload, preferring code.

    /// Returns the name without the ID that was added to tell namesakes apart.
    QString plainName() const { return QString(name).remove(" (" + userId + ')'); }
};

} // namespace warren
