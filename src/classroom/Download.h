#pragma once

#include "classroom/Roster.h"

namespace warren {

/// What a teacher downloaded, sorted into submissions. Any thread may use it.
class Download {
public:
    /// `layout` is null to recognise it. Throws InputError or Cancelled.
    Download(const QString& path, const Layout* layout, const Cancel& cancel);

    const Roster& roster() const { return roster_; }
    const std::vector<Submission>& submissions() const { return roster_.submissions; }
    /// The submission's player of `game`: the file at `preferred` if that is one, or else the
    /// likeliest. Throws InputError if its source files are past the limit.
    Pick pick(const Submission& submission, const GameType& game,
              const QString& preferred = {}) const;
    /// The game that most of the first few players were written for; null if there are none.
    const GameType* likeliestGame() const;

private:
    Unpacker unpacker_;
    Roster roster_;
};

} // namespace warren
