#include "ui/puzzle/Controller.h"

#include "core/Text.h"
#include "games/puzzle/Walk.h"
#include "games/puzzle/WalkNarrator.h"
#include "ui/common/Art.h"
#include "ui/puzzle/View.h"

namespace warren::puzzle {
namespace {

GameController::Traits puzzleTraits() {
    GameController::Traits traits{
        {{Text::tr("Two force fields, one red and one yellow, can block the door. To take a step, "
                   "**click a tile** or press an arrow key.")},
         {Text::tr("Some tiles switch the **red** field on or off, and some switch the **yellow** "
                   "one. Step on a tile to find out what it does.")},
         {Text::tr("The door's frame turns **green** when both fields are off. To win, stand on "
                   "the dashed tile by the door while it is green. Fewer moves earn more stars.")}},
        Text::tr("Show all tiles"),
        Text::tr("Show the solution"),
        true};
    traits.swapLabel = Text::tr("Swap the room and the map");

    const std::array<QList<QKeyCombination>, 4> keys{{{Qt::Key_Up, Qt::Key_W, Qt::Key_8},
                                                      {Qt::Key_Down, Qt::Key_S, Qt::Key_2},
                                                      {Qt::Key_Left, Qt::Key_A, Qt::Key_4},
                                                      {Qt::Key_Right, Qt::Key_D, Qt::Key_6}}};
    for (const Step step : allSteps)
        traits.commands.append({step,
                                Text::tr("Move %1").arg(nameOf(step)),
                                art::symbol("arrow", std::array{0, 180, 270, 90}[step]),
                                keys[step],
                                {step == Forward ? 0 : 1, 1 + deltaOf(step).column}});
    return traits;
}

} // namespace

Controller::Controller()
    : GameController(std::make_unique<View>(View::Layout::RoomLarge), puzzleTraits()) {}

void Controller::click(QPointF scenePoint) {
    const auto& shown = static_cast<const View&>(view());
    if (shown.inset().contains(scenePoint)) {
        Q_EMIT swapWanted();
        return;
    }
    const Cell gap = shown.tileAt(scenePoint) - modelOf(timeline().now()).position().cell;
    if (std::abs(gap.column) > std::abs(gap.row))
        act(gap.column < 0 ? Left : Right);
    else if (gap.row != 0)
        act(gap.row < 0 ? Forward : Backward);
}

void Controller::hint() {
    stop();
    const std::vector<Step> steps = modelOf(timeline().now()).walkthrough();
    if (steps.empty())
        return;
    markAssisted();
    static_cast<View&>(view()).showHint(steps[0]);
    remark((steps.size() == 1
                ? Text::tr("Hint: move %1, and you are out.")
                : Text::tr("Hint: move %2. You can be out in %1 moves.").arg(steps.size()))
               .arg(nameOf(steps[0])));
}

void Controller::solve() {
    stop();
    std::vector<Move> moves;
    for (const Step step : modelOf(timeline().now()).walkthrough())
        moves.push_back({step});
    markAssisted();
    actAll(moves);
}

QString Controller::summary() const {
    const Outcome outcome = timeline().now().outcome();
    if (!outcome.won)
        return Text::tr("Moves: %1. The shortest solution has %2.")
            .arg(outcome.steps)
            .arg(parIn(outcome));
    return outcome.steps == parIn(outcome)
               ? (outcome.steps == 1 ? Text::tr("Solved in %1 move. There is no shorter way!")
                                     : Text::tr("Solved in %1 moves. There is no shorter way!"))
                     .arg(outcome.steps)
               : Text::tr("Solved in %1 moves. The shortest solution has %2.")
                     .arg(outcome.steps)
                     .arg(parIn(outcome));
}

void Controller::setSwapped(bool swapped) {
    static_cast<View&>(view()).setLayout(swapped ? View::Layout::PlanLarge
                                                 : View::Layout::RoomLarge);
}

Gauge Controller::gauge() const {
    const Outcome outcome = timeline().now().outcome();
    return {QString::number(outcome.steps),
            outcome.steps == 1 ? Text::tr("move") : Text::tr("moves"),
            1.0 * outcome.steps / parIn(outcome),
            outcome.won ? endingTitle() : describe(modelOf(timeline().now()).position().fields)};
}

std::optional<Sound> Controller::soundOfMove() const {
    const auto& walk = static_cast<const Walk&>(timeline().now());
    if (walk.isOver() || walk.wasRefused())
        return walk.isOver() ? Sound::Escape : Sound::Wall;
    const auto before = timeline().at(timeline().cursor() - 1);
    return modelOf(*before).position().fields == modelOf(walk).position().fields ? Sound::Tile
                                                                                 : Sound::Field;
}

QString Controller::endingTitle() const {
    return Text::tr("The door opens!");
}

} // namespace warren::puzzle
