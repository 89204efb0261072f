#include "ui/rabbit/Controller.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "games/rabbit/Hunt.h"
#include "games/rabbit/HuntNarrator.h"
#include "games/rabbit/Sightings.h"
#include "ui/rabbit/Traits.h"
#include "ui/rabbit/View.h"

#include <QtMath>

namespace warren::rabbit {
namespace {

QString turnOf(const Model& model) {
    return model.isFoxTurn() ? Text::tr("The fox's turn") : Text::tr("The rabbit's turn");
}

QString keysToMoveIn(const Model& model) {
    return model.isFoxTurn() ? Text::tr("The fox moves with the keys round K, or the arrows.")
                             : Text::tr("The rabbit moves with the keys round S.");
}

} // namespace

Controller::Controller(Side side)
    : GameController(std::make_unique<View>(), traitsOf(side)), side_(side) {}

Model Controller::actingModel() const {
    return modelOf(*timeline().at(playback().actingPosition()));
}

bool Controller::press(QKeyCombination key) {
    if (!timeline().record().isForTwo())
        return GameController::press(key);
    const auto shared = sharedKeyOf(key);
    if (!shared)
        return false;
    if (const Model model = actingModel();
        !model.isOver() && shared->side && shared->side != sideToMove(model))
        remark(Text::tr("Not yet. %1").arg(keysToMoveIn(model)));
    else
        act(shared->action);
    return true;
}

void Controller::click(QPointF scenePoint) {
    const bool isForTwo = timeline().record().isForTwo();
    const Model model = isForTwo ? actingModel() : modelOf(timeline().now());
    const Cell mover = sightFrom(isForTwo ? sideToMove(model) : side_, model).self.cell();
    const Cell gap = BoardScene::cellAt(scenePoint) - View::onScreen(mover, model.field().size());
    act(gap == Cell() ? stayAction
                      : Direction(qRound(qAtan2(gap.column, -gap.row) / M_PI_4)).index());
}

bool Controller::canSolve() const {
    // An offer before the catch would spoil the ending. The search models only the default fox.
    return side_ == Side::Rabbit && !timeline().record().opponent &&
           modelOf(timeline().now()).isCaught();
}

std::optional<Action> Controller::waitingMove() const {
    // During an animation the next move follows the end, but after an undo it follows the cursor.
    const Match& match = isMoving() ? timeline().end() : timeline().now();
    return !match.isOver() && !timeline().record().isForTwo() && keepsWaiting(modelOf(match))
               ? std::optional(stayAction)
               : std::nullopt;
}

Gauge Controller::gauge() const {
    const Model& model = modelOf(timeline().now());
    Gauge gauge{QString::number(model.stepCount()),
                Text::tr("of %1 steps").arg(Game::MAX_RABBIT_STEPS),
                1.0 * model.stepCount() / Game::MAX_RABBIT_STEPS};
    gauge.isAlarm =
        !timeline().record().isForTwo() &&
        (timeline().now().isOver() ? !timeline().now().outcome().won : bool(model.foxInSight()));
    gauge.state = stateOf(model);
    return gauge;
}

QString Controller::stateOf(const Model& model) const {
    if (timeline().now().isOver())
        return endingTitle();
    if (timeline().record().isForTwo())
        return turnOf(model);
    const QString other = side_ == Side::Fox ? Text::tr("Rabbit") : Text::tr("Fox");
    if (model.foxInSight())
        return Text::tr("%1 in sight!").arg(other);
    if (isRevealed())
        return Text::tr("The %1 can't see the %2")
            .arg(game().info().seats[playerSeat], otherName());
    const auto seen =
        lastSighting(modelOf(timeline().start()), timeline().record().moves, timeline().cursor());
    return !seen ? Text::tr("No sign of the %1").arg(otherName())
           : seen->stepsAgo <= 1
               ? Text::tr("%1 just out of sight").arg(other)
               : Text::tr("%1 last seen %2 steps ago").arg(other).arg(seen->stepsAgo);
}

QList<int> Controller::sightings() const {
    QList<int> steps;
    Model model = modelOf(timeline().start());
    for (const Move& move : timeline().record().moves) {
        const bool isSeen = sideToMove(model) == side_ && model.foxInSight();
        model.move(toDecision(move.action));
        if (isSeen)
            steps.append(model.stepCount());
    }
    return steps;
}

QList<Cell> Controller::lineOfSight(int move, int direction) const {
    const Model model = modelOf(*timeline().at(std::clamp(move, 0, timeline().length())));
    const Sight seen = sightFrom(side_, model);
    const Direction way(direction);
    QList<Cell> cells{seen.self.cell()};
    do {
        cells.append(cells.last() + way.delta());
    } while (cells.last() != seen.other.cell() && !model.field().isBush(cells.last()));
    return cells;
}

QString Controller::endingTitle() const {
    const Record& record = timeline().record();
    const bool isCaught = modelOf(timeline().end()).isCaught();
    if (static_cast<const Hunt&>(timeline().end()).isForfeited())
        return Text::tr("The %1 failed").arg(otherName());
    if (record.isForTwo())
        return isCaught ? Text::tr("The fox wins!") : Text::tr("The rabbit wins!");
    if (side_ == Side::Fox)
        return !isCaught           ? Text::tr("It got away")
               : record.isByHand() ? Text::tr("You caught it!")
                                   : Text::tr("Caught!");
    return isCaught            ? Text::tr("Caught!")
           : marker() >= 0     ? Text::tr("It could have escaped")
           : record.isByHand() ? Text::tr("You got away!")
                               : Text::tr("It got away!");
}

QString Controller::comparison(int effort, Par par) const {
    if (side_ == Side::Fox)
        return Text::tr("It took until step %1.").arg(effort) + ' ' +
               (par ? Text::tr("The champion takes until step %1 on this field.").arg(*par)
                    : Text::tr("Even the champion does not catch it on this field."));
    const QString own =
        effort == 1 ? Text::tr("It took 1 hop.") : Text::tr("It took %1 hops.").arg(effort);
    return own + ' ' +
           (par ? Text::tr("The champion takes %1 on this field.").arg(*par)
                : Text::tr("Even the champion is caught on this field."));
}

void Controller::solve() {
    think(true,
          [this, start = modelOf(timeline().start()),
           moves = timeline().record().moves](const Cancel&) -> Task::Callback {
              return [this, escape = findEscape(start, moves)] { showEscape(escape); };
          });
}

void Controller::showEscape(const EscapeResult& escape) {
    if (escape.verdict != EscapeResult::Verdict::Possible) {
        remark(escape.verdict == EscapeResult::Verdict::Impossible
                   ? Text::tr("No: on this field the fox catches any rabbit.")
                   : Text::tr("The search found no escape before it gave up."));
        return;
    }
    const int step = escape.lastChance / 2 + 1;
    const Decision move = toDecision(escape.moves[escape.lastChance].action);
    showAlternative({.board = board(),
                     .player = PlayerId::program(Text::tr("the escape")),
                     .moves = escape.moves,
                     .assisted = true},
                    escape.lastChance);
    remark((move
                ? Text::tr("Yes. Its last chance was step %1, marked on the timeline, by going %2.")
                      .arg(step)
                      .arg(nameOf(*move))
                : Text::tr("Yes. Its last chance was step %1, marked on the timeline, by staying.")
                      .arg(step)) +
           ' ' + Text::tr("Replay returns to the lost hunt."));
}

QString Controller::describeMove() const {
    const Model& model = modelOf(timeline().now());
    if (timeline().record().isForTwo() && !model.isOver())
        return keysToMoveIn(model);
    if (isRevealed() || timeline().now().isOver())
        return GameController::describeMove();
    const Decision way = sightFrom(side_, model).otherDirection;
    const int distance = model.rabbit().distanceTo(model.fox());
    const QString cells = distance == 1 ? Text::tr("1 cell") : Text::tr("%1 cells").arg(distance);
    QString sight = way ? Text::tr("The %1 is %2 to the %3.").arg(otherName(), cells, nameOf(*way))
                        : Text::tr("The %1 is out of sight.").arg(otherName());
    const int last = timeline().playersLastMove();
    if (const QString lesson = catalog::lessonOf(board()); last < 0 && !lesson.isEmpty())
        return way ? lesson + ' ' + sight : lesson;
    if (last < 0 && side_ == Side::Fox)
        return sight;
    // Describe the player's own last move, and only what the player sees of the other animal.
    return game().narrator().lastMove(*timeline().at(last + 1)) + ' ' + sight;
}

} // namespace warren::rabbit
