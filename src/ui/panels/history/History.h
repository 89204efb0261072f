#pragma once

#include "grading/batch/Grade.h"
#include "ui/common/PlayerChoice.h"

#include <QDateTime>

namespace warren {

/// A grade as one figure.
struct GradeSummary {
    double share = 0; ///< Of the games won; or, where wins are ranked, the mean efficiency.
    qint64 games = 0;
    QString game = {};
    QString boards = {}; ///< As Batch::boardsText() gives it.

    static GradeSummary of(const Grade& grade);
    bool operator==(const GradeSummary&) const = default;
    bool isComparableWith(const GradeSummary& other) const {
        return game == other.game && boards == other.boards;
    }
};

/// A player's code as it once was.
struct Version {
    int number = 0;          ///< From 1, in the order in which they were first kept.
    QDateTime time;          ///< When that was.
    QList<SourceFile> files; ///< The player's own first, with paths from its folder.
    std::optional<GradeSummary> summary = {}; ///< Its latest.

    QString title() const;
    bool isOf(const QList<SourceFile>& others) const;
    /// It plays from this text, whatever its files hold now.
    PlayerChoice player() const;
};

/// Every version of one player's file that has been run or graded. Each is a file of its own, so
/// that two windows can add to a history, and damage costs one version. Any thread may use it.
class History {
public:
    explicit History(const QString& playerPath);

    /// The oldest first. One that cannot be read is left out, with a sentence in `troubles`.
    QList<Version> versions(QStringList* troubles = nullptr) const;
    /// Adds this code, unless it is there already, and notes its standing. Throws InputError.
    void keep(const QList<SourceFile>& files,
              const std::optional<GradeSummary>& summary = {}) const;

private:
    QString folder_;
};

} // namespace warren
