#include "ui/handout/HandoutView.h"

#include "core/Text.h"
#include "grading/handout/PuzzleHandout.h"
#include "ui/demon/View.h"
#include "ui/puzzle/View.h"

namespace warren {
namespace {

class RoomView final : public HandoutView {
public:
    BoardScene& scene() override { return view_; }

    QList<Call> calls() const override {
        return {{"moveLeft", Qt::Key_Left, 270},
                {"moveForward", Qt::Key_Up, 0},
                {"moveBackward", Qt::Key_Down, 180},
                {"moveRight", Qt::Key_Right, 90},
                {"walkthrough", Qt::Key_W}};
    }

    QString clear(const std::optional<Board>& level) override {
        view_.showRoom(puzzle::roomOf(level));
        return Text::tr("The walker appears when your code calls view.display.");
    }

    QString show(const Picture& picture) override {
        const auto [cell, fields] = std::get<puzzle::Position>(picture);
        const bool isYellow = (fields & puzzle::YellowField) != 0;
        const bool isRed = (fields & puzzle::RedField) != 0;
        view_.display(cell.column, cell.row, isYellow, isRed);
        return QString("x = %1, y = %2, yellowField = %3, redField = %4")
            .arg(cell.column)
            .arg(cell.row)
            .arg(QVariant(isYellow).toString(), QVariant(isRed).toString());
    }

private:
    puzzle::View view_{puzzle::View::Layout::RoomLarge};
};

class MazeView final : public HandoutView {
public:
    BoardScene& scene() override { return view_; }

    QString clear(const std::optional<Board>& /*level*/) override { return show(MazePicture()); }

    QString show(const Picture& picture) override {
        const auto& [maze, demons, score] = std::get<MazePicture>(picture);
        view_.showMaze(maze, demons);
        if (maze.rooms.empty())
            return Text::tr("The map appears when your main makes some rooms.");
        if (maze.start == demon::noRoom)
            return Text::tr("The rooms are numbered in the order that they were made.");
        const QString where = Text::tr("The player is in room %1").arg(maze.start + 1);
        return score ? Text::tr("%1, with a score of %2.").arg(where).arg(*score) : where + '.';
    }

private:
    demon::View view_;
};

} // namespace

std::unique_ptr<HandoutView> HandoutView::of(const Handout& handout) {
    if (&handout == &puzzle::handout())
        return std::make_unique<RoomView>();
    return std::make_unique<MazeView>();
}

} // namespace warren
