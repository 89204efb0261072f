#pragma once

#include "programs/find/Work.h"

namespace warren {

/// The files that one student handed in, read into memory.
struct Submission {
    QList<SourceFile> sources = {}; ///< The source files, with the latest upload first.
    qint64 fileCount = 0;           ///< Counts files of every kind.
    QStringList someNames = {};     ///< The names of the first few files, for messages.
    QList<Work::Unread> unread = {};
    bool hasTyped = false; ///< The student typed text or a link into the learning system.

    QStringList unreadReasons() const {
        QStringList reasons;
        for (const Work::Unread& file : unread)
            reasons.append(file.why);
        return reasons;
    }
    /// Returns whether a file that may be sound could not be read, so that some work may be unseen.
    bool isDamaged() const { return std::ranges::any_of(unread, &Work::Unread::isOurs); }
    /// Returns whether both hold the same work, however often it was uploaded.
    bool isSameAs(const Submission& other) const {
        const auto content = [](const SourceFile& file) { return std::tie(file.path, file.text); };
        return fileCount == other.fileCount && hasTyped == other.hasTyped &&
               unread.size() == other.unread.size() &&
               std::ranges::equal(sources, other.sources, {}, content, content);
    }
};

/// What a download says about the student who handed something in.
struct Submitter {
    QString name = {};   ///< Unique within the class.
    QString userId = {}; ///< The learning system's ID, if the download has one.
    qint64 upload = 0;   ///< The system's number for the latest upload, if the download has one.
    bool isLate = false;
};

} // namespace warren
