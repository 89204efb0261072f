#pragma once

#include "grading/coach/Coach.h"
#include "grading/coach/Coverage.h"

#include <QElapsedTimer>

#include <mutex>

namespace warren {

/// Coaches a game that is won or lost, by changing the player and counting the games won back. Each
/// Change is first tried on a sample of games from beyond the batch. The best are then measured on
/// the batch itself, which played no part in suggesting them.
class LossSearch {
public:
    /// The arguments must outlive this object.
    LossSearch(const Trials& trials, const CoachOptions& options);

    CoachReport run();

private:
    struct Candidate {
        Change change;
        SourceLine place;
        double estimate = 0; ///< The gain on the sample.
    };

    struct Confirmed {
        CoachFinding finding;
        std::set<qint64> wonBack;
        bool changesCode = false;
    };

    /// Returns why the program cannot be coached, or an empty string if it can.
    QString playUnchanged();
    void chooseSample();
    QList<Candidate> moveChanges() const;
    QList<Candidate> codeChanges() const;
    /// Tries the candidates, and confirms the best `most`. The work runs from `from` to `to`.
    void search(QList<Candidate> candidates, qsizetype most, double from, double to);
    double estimateGain(const Change& change) const;
    std::optional<Confirmed> confirm(const Candidate& candidate) const;
    void describe(Confirmed& confirmed, const QList<PlayedGame>& changed) const;
    QList<CoachFinding> ranked() const;
    /// Calls `work` for each index below `count`, on several threads, and reports the progress.
    void inParallel(qsizetype count, double from, double to,
                    const std::function<void(qsizetype)>& work);
    qint64 secondsAllowedFor(qsizetype games) const;

    const Trials& trials_;
    const Batch& batch_;
    const CoachOptions& options_;
    QElapsedTimer clock_;
    double secondsForAGame_ = 0;
    QList<PlayedGame> unchanged_; ///< The results of the batch.
    Coverage coverage_;
    Trials::Games sample_; ///< Games that the program lost, and then games that it won.
    qsizetype lostInSample_ = 0;
    double lossRate_ = 0; ///< Among the games from which the sample was drawn.
    std::atomic<bool> ranOutOfTime_ = false;
    std::mutex mutex_; ///< Guards confirmed_ and report_ while threads run.
    QList<Confirmed> confirmed_;
    CoachReport report_;
};

} // namespace warren
