#include "games/rabbit/HuntCoaching.h"

#include "core/Text.h"

namespace warren::rabbit {
namespace {

class HuntCoaching final : public Coaching {
public:
    explicit HuntCoaching(Side side) : isFox_(side == Side::Fox) {}

    Situation situationOf(const Observation& observation, Move chosen) const override {
        const Sight sight = observation.sight<Hunt>();
        const Decision move = toDecision(chosen.action);
        const bool isBlocked = !isOpen(sight, move);
        if (!sight.otherDirection)
            return {OutOfSight, isBlocked ? BumpsUnseen : move ? MovesUnseen : StaysUnseen};
        const Direction other = *sight.otherDirection;
        // A program that reports no looks at all may simply not send them.
        if (chosen.note != 0 && !hasLooked(chosen, other))
            return {FirstDirection + other.index(), Overlooks};
        const int position = FirstDistance +
                             2 * std::min(sight.self.distanceTo(sight.other) - 1, 2) +
                             other.index() % 2;
        if (!move || isBlocked)
            return {position, move ? Bumps : Stays};
        const int turn = (move.index() - other.index()) & 7;
        return {position, Towards + std::min(turn, 8 - turn)};
    }

    QList<Action> alternatives(const Observation& observation) const override {
        const Sight sight = observation.sight<Hunt>();
        // With nothing in view, a rabbit keeps still, and a fox sweeps the field in straight runs.
        if (!sight.otherDirection && !isFox_)
            return {stayAction, stayAction};
        if (!sight.otherDirection)
            return {
                firstOpen(sight, Direction(3 * (sight.stepCount / 8)), {0, 1, 7, 2, 6, 3, 5, 4}),
                firstOpen(sight, Direction(5 * (sight.stepCount / 4)), {0, 1, 7, 2, 6, 3, 5, 4})};
        const Direction other = *sight.otherDirection;
        if (isFox_)
            return {other.index(), other.index()};
        return {firstOpen(sight, other, {3, 5, 2, 6, 4, 1, 7}),
                firstOpen(sight, other, {5, 3, 6, 2, 4, 7, 1})};
    }

    QString describePosition(int position) const override {
        const QString other = isFox_ ? Text::tr("The rabbit") : Text::tr("The fox");
        if (position == OutOfSight)
            return Text::tr("%1 is out of sight").arg(other);
        if (position >= FirstDirection)
            return Text::tr("%1 is in view to the %2")
                .arg(other, Direction(position - FirstDirection).toString());
        const QStringList distances{Text::tr("one cell"), Text::tr("two cells"),
                                    Text::tr("three or more cells")};
        const int place = position - FirstDistance;
        return (place % 2 == 1 ? Text::tr("%1 is %2 away on a diagonal")
                               : Text::tr("%1 is %2 away, in the same row or column"))
            .arg(other, distances.value(place / 2));
    }

    QString describeBehaviour(int behaviour) const override {
        const QStringList texts{Text::tr("your %1 stays still"),
                                Text::tr("your %1 moves anyway"),
                                Text::tr("your %1 bumps into a bush and loses its turn"),
                                Text::tr("your %1 does not look that way"),
                                Text::tr("your %1 sees it but stays still"),
                                Text::tr("your %1 sees it but bumps into a bush"),
                                Text::tr("your %1 moves straight towards it"),
                                Text::tr("your %1 moves closer to it, at an angle"),
                                Text::tr("your %1 moves sideways, and no further away"),
                                Text::tr("your %1 moves away from it, at an angle"),
                                Text::tr("your %1 moves straight away, and stays in view")};
        if (isFox_ && behaviour == MovesUnseen)
            return Text::tr("your fox goes on searching");
        return texts.value(behaviour).arg(isFox_ ? Text::tr("fox") : Text::tr("rabbit"));
    }

    bool isCareless(int behaviour) const override {
        return behaviour == BumpsUnseen || behaviour == Overlooks || behaviour == Stays ||
               behaviour == Bumps;
    }

    QStringList omissionsIn(const std::vector<Move>& moves) const override {
        QStringList unseen;
        for (const Direction way : Direction::all())
            if (std::ranges::none_of(moves, [&](const Move& move) { return hasLooked(move, way); }))
                unseen.append(way.toString());
        if (unseen.isEmpty())
            return {};
        return {unseen.size() == Direction::NUM_DIRECTIONS
                    ? Text::tr("Your player never looks in any direction.")
                    : Text::tr("Your player never looks %1.").arg(unseen.join(Text::tr(" or ")))};
    }

    Vocabulary vocabulary() const override {
        return {
            {{"NORTH", "NORTHEAST", "EAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "WEST", "NORTHWEST"},
             {"N", "NE", "E", "SE", "S", "SW", "W", "NW"},
             {"isFox", "isBush", "isRabbit"},
             {"is_fox", "is_bush", "is_rabbit"},
             {"FOX", "BUSH", "EDGE", "RABBIT"},
             {"getRow", "getColumn"},
             {"get_row", "get_column"},
             {"getDeltaX", "getDeltaY"},
             {"get_delta_x", "get_delta_y"}},
            isFox_ ? QList{0, 8} : QList{3, 5, 8}};
    }

private:
    /// Each distance has two positions: in a row or a column, and on a diagonal.
    enum Position { OutOfSight, FirstDistance, FirstDirection = FirstDistance + 6 };
    /// The four behaviours after Towards turn one more eighth away each.
    enum Behaviour { StaysUnseen, MovesUnseen, BumpsUnseen, Overlooks, Stays, Bumps, Towards };

    static bool isOpen(const Sight& sight, Decision move) {
        return sight.ground[sight.self.cell() + move.delta()] == Ground::Grass;
    }

    static bool hasLooked(Move move, Direction way) {
        Looks looks(move.note);
        looks.add(way);
        return looks.packed() == move.note;
    }

    static Action firstOpen(const Sight& sight, Direction from, std::initializer_list<int> turns) {
        for (const int turn : turns)
            if (isOpen(sight, from.rotate(turn)))
                return from.rotate(turn).index();
        return stayAction;
    }

    bool isFox_;
};

} // namespace

const Coaching& coachingOf(Side side) {
    static const HuntCoaching rabbit(Side::Rabbit);
    static const HuntCoaching fox(Side::Fox);
    return side == Side::Fox ? fox : rabbit;
}

} // namespace warren::rabbit
