#include "games/puzzle/WalkCoaching.h"

#include "core/Text.h"
#include "games/puzzle/Walk.h"

namespace warren::puzzle {
namespace {

class WalkCoaching final : public Coaching {
public:
    /// Finds each loop that returns to the same tile and fields without trying a new tile.
    QList<Waste> wasteIn(const Match& start, const std::vector<Move>& moves) const override {
        struct Visit {
            Position position;
            int nextMove;
        };
        QList<Waste> wastes;
        Puzzle puzzle = modelOf(start);
        QList<Visit> path{{puzzle.position(), 0}};
        for (int move = 0; move < std::ssize(moves); ++move) {
            const auto step = static_cast<Step>(moves[move].action);
            const Cell next = puzzle.position().cell + deltaOf(step);
            const bool isNew = puzzle.level().permits(next) && !puzzle.isRevealed(next);
            if (!puzzle.move(step))
                continue;
            if (isNew)
                path.clear();
            const auto earlier = std::ranges::find(path, puzzle.position(), &Visit::position);
            if (const auto length = static_cast<int>(path.end() - earlier); length > 0) {
                wastes.append(
                    {earlier->nextMove, move, length, {0, length == 2 ? StepsBack : Circles}});
                path.erase(earlier, path.end());
            }
            path.append({puzzle.position(), move + 1});
        }
        return wastes;
    }

    QString describePosition(int /*position*/) const override {
        return Text::tr("The force fields end up as they were");
    }

    QString describeBehaviour(int behaviour) const override {
        return behaviour == StepsBack
                   ? Text::tr("your player goes back to the tile that it has just left")
                   : Text::tr("your player walks in a loop without trying a new tile");
    }

    QString describeWaste(qint64 amount) const override {
        return Text::tr("%1 moves").arg(grouped(amount));
    }

private:
    enum Behaviour { StepsBack, Circles };
};

} // namespace

const Coaching& walkCoaching() {
    static const WalkCoaching coaching;
    return coaching;
}

} // namespace warren::puzzle
