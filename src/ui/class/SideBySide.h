#pragma once

#include "ui/class/Anonymizer.h"
#include "ui/common/PlayerChoice.h"
#include "ui/common/Task.h"
#include "ui/play/Animator.h"
#include "ui_SideBySide.h"

namespace warren {

/// Plays two players on the same board, move for move. Each is a student's or a built-in player.
class SideBySide : public QDialog {
    Q_OBJECT

public:
    /// `students` are the first two to show, as indexes into the marking. -1 stands for the best
    /// built-in player.
    SideBySide(Markbook book, Anonymizer anonymizer, bool confined, std::pair<int, int> students,
               QWidget* parent);
    ~SideBySide() override;
    Q_DISABLE_COPY_MOVE(SideBySide)

    /// Returns null until that side's game has been played.
    const Timeline* timeline(int side) const { return seats_[side].timeline.get(); }

private:
    struct Half {
        QComboBox* player;
        BoardView* board;
        QLabel* summary;
        std::unique_ptr<BoardScene> scene = {};
        std::shared_ptr<Timeline> timeline = {};
    };

    const PlayerTask& task() const { return std::get<PlayerTask>(book_.assignment.task); }
    PlayerChoice playerIn(const Half& half) const;
    void play(const Board& board);
    void setRunning(bool running);
    void seek(int position);
    void draw();

    Ui::SideBySide ui_{};
    Markbook book_;
    Anonymizer anonymizer_;
    bool confined_;
    std::array<Half, 2> seats_{};
    Board board_;
    qint64 game_ = 0; ///< The index of the board in the marking's batch.
    int position_ = 0;
    Animator animator_;
    Task task_;
};

} // namespace warren
