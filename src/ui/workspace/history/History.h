#pragma once

#include "grading/batch/Grade.h"
#include "ui/common/PlayerChoice.h"

#include <QDateTime>

namespace warren {

/// A grade reduced to one figure, with the game and boards on which it was measured.
struct GradeSummary {
    double share = 0; ///< The win rate, or the mean efficiency if the game ranks wins.
    qint64 games = 0;
    QString game = {};
    QString boards = {}; ///< Describes the boards and any opponent.

    static GradeSummary of(const Grade& grade);
    bool operator==(const GradeSummary&) const = default;
    bool isComparableWith(const GradeSummary& other) const {
        return game == other.game && boards == other.boards;
    }
};

/// A snapshot of a player's code.
struct Version {
    int number = 0;          ///< Counts from 1, in order of time.
    QDateTime time;          ///< When the version was first stored.
    QList<SourceFile> files; ///< The player's file comes first; paths are relative to its folder.
    std::optional<GradeSummary> summary = {}; ///< The version's most recent grade.

    QString title() const;
    bool hasSameFiles(const QList<SourceFile>& others) const;
    /// Returns a player that is built from this snapshot, not from the files on disk.
    PlayerChoice player() const;
};

/// Stores the versions of one project that have been run or graded. Each version has its own file,
/// so two windows can add versions and damage loses only one. Any thread may use this class.
class History {
public:
    /// Beyond this many versions, the oldest are deleted, except for the best one.
    static constexpr int mostVersions = 200;

    /// `mainFile` is the path of the project's first file.
    explicit History(const QString& mainFile);

    /// Gives this history to another file, which must have none yet.
    void moveTo(const QString& mainFile) const;

    /// Returns the versions, oldest first. Unreadable files are skipped and reported in `errors`.
    QList<Version> versions(QStringList* errors = nullptr) const;
    /// Adds a version unless it is already stored, and records any `summary`. Throws InputError.
    void keep(const QList<SourceFile>& files,
              const std::optional<GradeSummary>& summary = {}) const;

private:
    QString pathOf(const QList<SourceFile>& files) const;
    void prune() const;

    QString folder_;
};

} // namespace warren
