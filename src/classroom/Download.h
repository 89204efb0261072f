#pragma once

#include "classroom/Roster.h"
#include "programs/languages/Source.h"

#include <mutex>

namespace warren {

/// The player picked from a submission.
struct Pick {
    std::optional<Source> source; ///< Nothing if the submission has no player.
    QStringList candidates;       ///< The paths of all its players, the likeliest first.
    QString why;                  ///< Why this one, if there were several.
};

/// What a teacher downloaded, sorted into submissions. Any thread may use it.
class Download {
public:
    enum class Holds { Class, OneSubmission };

    /// Throws InputError or Cancelled.
    Download(const QString& path, Holds holds, const Cancel& cancel);

    const std::vector<Submission>& submissions() const { return submissions_; }
    /// The submission's player of `game`: the file at `preferred` if that is one, or else the
    /// likeliest.
    Pick pick(const Submission& submission, const GameType& game,
              const QString& preferred = {}) const;
    /// The game that most of the first few players were written for; empty if there are none.
    QString likeliestGame() const;

private:
    QList<SourceFile> filesOf(const Submission& submission) const;

    mutable std::mutex mutex_;
    mutable Unpacker unpacker_;
    std::vector<Submission> submissions_;
};

} // namespace warren
