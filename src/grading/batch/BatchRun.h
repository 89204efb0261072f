#pragma once

#include "grading/batch/Grade.h"

#include <QDeadlineTimer>

#include <condition_variable>
#include <mutex>

namespace warren {

/// Plays one batch on several threads. Each thread takes the next chunk of games, and the results
/// are counted in the batch's order, so the number of threads changes nothing.
class BatchRun {
public:
    using Progress = std::function<void(const ComparedGrade&)>;
    /// Some games, each as its index and the graded program's packed moves.
    using Samples = std::vector<std::pair<qint64, QByteArray>>;

    /// The first player is graded. If there is a second player, the two are compared.
    BatchRun(const Batch& batch, std::vector<ComputerPlayer> players, const Cancel& cancel);

    /// `progress`, if set, is called after the first few games and then several times a second,
    /// from any thread, one at a time. Throws Cancelled or ProgramError.
    ComparedGrade play(int jobs, const Progress& progress);
    /// Returns some games from each end of the batch, for checking that a program repeats.
    const Samples& samples() const { return samples_; }

private:
    /// Some consecutive games.
    struct Chunk {
        std::array<std::vector<PlayedGame>, 2> played; ///< By player.
        double fairEfficiency = 0;
    };

    void work(const Progress& progress);
    qint64 endOfChunk(qint64 first) const;
    std::optional<qint64> takeChunk();
    std::vector<PlayedGame> playChunk(GameRunner& runner, std::size_t player, qint64 first);
    void count(const Chunk& chunk);
    const PlayedGame& countFor(std::size_t player, const std::vector<PlayedGame>& games,
                               std::size_t offset);
    void measureEfficiency(Chunk& chunk, qint64 first) const;
    Grade& gradeOf(std::size_t player);

    Batch batch_;
    std::vector<ComputerPlayer> players_;
    const Cancel& cancel_;
    Cancel stop_;
    std::array<Cancel, 2> playerStopped_;
    int chunkSize_;

    std::mutex mutex_;
    std::condition_variable counted_;
    qint64 nextGame_ = 0;
    std::map<qint64, Chunk> waiting_;
    std::array<PlayedGame, 2> unplayed_; ///< The stand-in game for each stopped player.
    ComparedGrade result_;
    Samples samples_;
    QDeadlineTimer nextProgress_;
};

} // namespace warren
