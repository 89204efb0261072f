#include "games/demon/SearchCoaching.h"

#include "core/Text.h"
#include "games/demon/Odds.h"
#include "games/demon/Search.h"

namespace warren::demon {
namespace {

class SearchCoaching final : public Coaching {
public:
    QList<Waste> wasteIn(const Match& start, const std::vector<Move>& moves) const override {
        QList<Waste> wastes;
        Model model = modelOf(start);
        for (int move = 0; move < std::ssize(moves); ++move) {
            const Choice choice = Choice::fromAction(moves[move].action);
            const Notes& notes = model.notes();
            const bool isKnown = notes[notes.here()].walls[choice.side] != Notes::Wall::Unknown;
            const bool isPointless =
                isKnown || Odds(notes).ofNewRoom(notes.here(), choice.side) == 0;
            const int before = model.player().getScore();
            model.choose(choice);
            if (const int cost = model.player().getScore() - before; cost > 0 && isPointless)
                wastes.append({move, move, cost, {isKnown ? Known : LeadsNowhereNew, choice.kind}});
        }
        return wastes;
    }

    QString describePosition(int position) const override {
        return position == Known
                   ? Text::tr("A side is already known to be a door or a wall")
                   : Text::tr("The map so far shows that a side cannot lead to a new room");
    }

    /// The behaviour is a Choice::Kind.
    QString describeBehaviour(int behaviour) const override {
        return behaviour == Choice::Ask ? Text::tr("your player pays to ask about it")
                                        : Text::tr("your player beams that way, into a wall");
    }

    QString describeWaste(qint64 amount) const override {
        return Text::tr("%1 points").arg(grouped(amount));
    }

private:
    enum Position { Known, LeadsNowhereNew };
};

} // namespace

const Coaching& searchCoaching() {
    static const SearchCoaching coaching;
    return coaching;
}

} // namespace warren::demon
