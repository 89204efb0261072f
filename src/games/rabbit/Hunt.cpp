#include "games/rabbit/Hunt.h"

#include "core/Text.h"
#include "games/rabbit/Champion.h"
#include "games/rabbit/Dodger.h"
#include "games/rabbit/FieldText.h"
#include "games/rabbit/Rabbit.h"
#include "games/rabbit/Still.h"

#include <QJsonArray>

namespace warren::rabbit {

QString nameOf(Direction direction) {
    return QStringList{Text::tr("north"),     Text::tr("northeast"), Text::tr("east"),
                       Text::tr("southeast"), Text::tr("south"),     Text::tr("southwest"),
                       Text::tr("west"),      Text::tr("northwest")}[direction.index()];
}

inline void Hunt::moveRabbit(Decision decision) {
    rabbitWas_ = model_.rabbit().cell();
    foxWas_ = model_.fox().cell();
    model_.moveRabbit(decision);
    rabbitMovedLast_ = true;
}

void Hunt::apply(Action action) {
    decision_ = toDecision(action);
    moveRabbit(decision_);
}

Move Hunt::moveByRules() {
    Looks looks;
    decision_ = model_.moveFox(&looks);
    rabbitMovedLast_ = false;
    return {toAction(decision_), looks.packed()};
}

// Flattened, the compiler sees which looks are only asked "is it the fox?" and need no walk.
template <typename Mind>
[[gnu::flatten]] void Hunt::playOut(Mind mind, std::vector<Move>* moves) {
    if (moves == nullptr) {
        while (!model_.isOver()) {
            moveRabbit(model_.ask(mind));
            if (model_.isOver())
                break;
            model_.moveFox();
            rabbitMovedLast_ = false;
        }
        return;
    }
    while (!model_.isOver()) {
        Looks looks;
        const Action action = toAction(model_.ask(mind, &looks));
        apply(action);
        moves->push_back({action, looks.packed()});
        if (!model_.isOver())
            moves->push_back(moveByRules());
    }
}

void Hunt::playBuiltIn(int player, std::vector<Move>* moves) {
    Game& game = model_.game();
    const Entity& self = model_.rabbit();
    switch (player) {
    case 0:
        return playOut(Rabbit(game, self), moves);
    case 1:
        return playOut(Still(game, self), moves);
    case 2:
        return playOut(Dodger(game, self), moves);
    default:
        return playOut(Champion(game, self, model_.field().rules), moves);
    }
}

Hunt::Cause Hunt::cause() const {
    const Field& field = model_.field();
    if (rabbitMovedLast_)
        return RanIntoFox;
    const auto line = lineBetween(rabbitWas_, foxWas_);
    if (!line || field.reach(rabbitWas_, *line) < rabbitWas_.distanceTo(foxWas_))
        return Unseen;
    const Cell cell = model_.rabbit().cell();
    return field.isOnRing(cell + Cell{1, 1}) || field.isOnRing(cell - Cell{1, 1}) ? AtEdge : InOpen;
}

Outcome Hunt::outcome() const {
    Outcome outcome;
    outcome.won = model_.isOver() && !model_.isCaught();
    outcome.steps = model_.stepCount();
    outcome.place = model_.rabbit().cell();
    if (model_.isCaught())
        outcome.cause = cause();
    return outcome;
}

Briefing Hunt::briefing() const {
    return {model_.field().size(), model_.field().rabbitRandom.continuation(), {}};
}

void Hunt::observe(std::vector<int>& numbers) const {
    const Cell cell = model_.rabbit().cell();
    const auto fox = model_.foxInSight();
    numbers.insert(numbers.end(),
                   {model_.stepCount(), cell.row, cell.column, fox ? fox.index() : -1});
    for (const Direction direction : Direction::all())
        numbers.push_back(direction == fox ? cell.distanceTo(model_.fox().cell())
                                           : model_.field().reach(cell, direction));
}

QString Hunt::narration() const {
    if (model_.stepCount() == 0)
        return Text::tr("The hunt begins. The rabbit moves first.");
    if (!rabbitMovedLast_)
        return decision_ ? Text::tr("The fox moves %1.").arg(nameOf(*decision_))
                         : Text::tr("The fox stays.");
    if (!decision_)
        return Text::tr("The rabbit stays.");
    if (model_.rabbit().cell() == rabbitWas_)
        return Text::tr("The rabbit bumps into the bush to the %1.").arg(nameOf(*decision_));
    const Cell cell = model_.field().shown(model_.rabbit().cell());
    return Text::tr("The rabbit hops %1, to row %2, column %3.")
        .arg(nameOf(*decision_))
        .arg(cell.row)
        .arg(cell.column);
}

QString Hunt::summary() const {
    const int steps = model_.stepCount();
    if (!model_.isOver())
        return Text::tr("Step %1 of %2.").arg(steps).arg(Game::MAX_RABBIT_STEPS);
    if (!model_.isCaught())
        return Text::tr("The rabbit escaped: %1 steps uncaught.").arg(steps);
    return QStringList{Text::tr("Caught at step %1: the rabbit ran into the fox."),
                       Text::tr("Caught at step %1, at the edge of the field."),
                       Text::tr("Caught at step %1, in the open."),
                       Text::tr("Caught at step %1: the rabbit never saw it coming.")}[cause()]
        .arg(steps);
}

QJsonObject Hunt::details(const std::vector<Move>& moves) const {
    Model model = model_;
    const auto add = [&](QJsonArray& list, Cell cell) {
        const Cell shown = model.field().shown(cell);
        list.append(QJsonArray{shown.row, shown.column});
    };
    QJsonArray bushes;
    QJsonArray rabbit;
    QJsonArray fox;
    for (const Cell bush : model.field().bushes)
        add(bushes, bush);
    add(rabbit, model.rabbit().cell());
    add(fox, model.fox().cell());
    for (const Move& move : moves) {
        if (model.isFoxTurn()) {
            model.moveFox();
            add(fox, model.fox().cell());
        } else {
            model.moveRabbit(toDecision(move.action));
            add(rabbit, model.rabbit().cell());
        }
    }
    return {{"bushes", bushes}, {"rabbit", rabbit}, {"fox", fox}};
}

QString Hunt::levelBody() const {
    Field field = model_.field();
    // A level cannot have both animals on one cell, so a lost hunt goes back a turn.
    field.rabbit = model_.isCaught() ? rabbitWas_ : model_.rabbit().cell();
    field.fox = model_.isCaught() ? foxWas_ : model_.fox().cell();
    return writeField(field, 1);
}

} // namespace warren::rabbit
