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
        Text::tr("Stand on the dashed tile at the door while its frame is **green**.\n\n"
                 "Stepping onto some tiles flips the **red** field (bars) or the **yellow** one "
                 "(waves). A tile shows what it does once you have stepped on it.\n\n"
                 "Move with the arrows or W A S D, or click the way to go."),
        Text::tr("Show all tiles"), Text::tr("Walkthrough"), true};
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

Controller::Controller() : GameController(std::make_unique<View>(), puzzleTraits()) {}

void Controller::click(QPointF scenePoint) {
    const Cell gap = BoardScene::cellAt(scenePoint) - modelOf(timeline().now()).position().cell;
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
    remark(Text::tr("Hint: move %1. Moves left, at best: %2.")
               .arg(nameOf(steps[0]))
               .arg(steps.size()));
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
        return Text::tr("Moves: %1. Par: %2.").arg(outcome.steps).arg(parIn(outcome));
    return outcome.steps == parIn(outcome)
               ? Text::tr("Solved in %1 moves, which is par!").arg(outcome.steps)
               : Text::tr("Solved in %1 moves, %2 over the par of %3.")
                     .arg(outcome.steps)
                     .arg(outcome.steps - parIn(outcome))
                     .arg(parIn(outcome));
}

} // namespace warren::puzzle
