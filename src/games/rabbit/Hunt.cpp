#include "games/rabbit/Hunt.h"

namespace warren::rabbit {

void Hunt::apply(Action action) {
    if (action == forfeit) {
        isForfeited_ = true;
    } else if (model_.isFoxTurn()) {
        if (side_ == Side::Fox && model_.foxsSight().otherDirection)
            chance_ = std::max(
                chance_, model_.fox().distanceTo(model_.rabbit()) == 1 ? HadWithinReach : Saw);
        moveFox(toDecision(action));
    } else {
        moveRabbit(toDecision(action));
    }
}

Hunt::Cause Hunt::cause() const {
    const Field& field = model_.field();
    if (last_.isRabbits)
        return RanIntoFox;
    // The animals were at most two cells apart, so only the next cell could have hidden the fox.
    const auto line = lineBetween(last_.rabbitWas, last_.foxWas);
    if (!line || field.isBush(last_.rabbitWas + line.delta()))
        return Unseen;
    const auto directions = Direction::all();
    if (std::none_of(directions.begin(), directions.end(),
                     [&](Direction way) {
                         const Cell cell = last_.rabbitWas + way.delta();
                         return !field.isBush(cell) && cell.distanceTo(last_.foxWas) > 1;
                     }) &&
        last_.rabbitWas.distanceTo(last_.foxWas) == 1)
        return Cornered;
    if (model_.rabbit().cell() != last_.rabbitWas)
        return HoppedWithinReach;
    return last_.didRabbitStay ? StoodStill : HitBush;
}

Outcome Hunt::outcome() const {
    const Size inside{model_.field().size().rows - 2, model_.field().size().columns - 2};
    const Cell cell = model_.rabbit().cell();
    const int place = inside.indexOf({inside.rows - cell.row, cell.column - 1});
    if (isForfeited_)
        return {true, model_.stepCount(), 0, Outcome::noFigure};
    if (side_ == Side::Fox)
        return {model_.isCaught(), model_.stepCount(), model_.isCaught() ? 0 : chance_, place};
    return {model_.isOver() && !model_.isCaught(), model_.stepCount(),
            model_.isCaught() ? cause() : 0, place};
}

Briefing Hunt::briefing(Seat seat) const {
    const Field& field = model_.field();
    return {field.size(), (isFox(seat) ? field.foxRandom : field.rabbitRandom).continuation(), {}};
}

void Hunt::observe(Seat seat, std::vector<int>& numbers) const {
    const Sight seen = sightOf(seat);
    const Cell cell = seen.self.cell();
    numbers.insert(numbers.end(), {seen.stepCount, cell.row, cell.column,
                                   seen.otherDirection ? seen.otherDirection.index() : -1});
    for (const Direction direction : Direction::all())
        numbers.push_back(direction == seen.otherDirection ? cell.distanceTo(seen.other.cell())
                                                           : model_.field().reach(cell, direction));
}

} // namespace warren::rabbit
