#include "ui/rabbit/Controller.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "games/rabbit/Hunt.h"
#include "games/rabbit/HuntNarrator.h"
#include "games/rabbit/Vigil.h"
#include "ui/common/Art.h"
#include "ui/rabbit/View.h"

#include <QtMath>

namespace warren::rabbit {
namespace {

GameController::Traits rabbitTraits() {
    GameController::Traits traits{
        Text::tr("Stay away from the fox for **100 steps**. You both see along eight straight "
                 "lines, and bushes block them.\n\n"
                 "**Hop:** click where to go, or use the arrows. Q, E, Z and C go diagonally.\n\n"
                 "**Stay:** Space sits out one step, and F waits until you see the fox.\n\n"
                 "The fewer your hops, the more stars."),
        Text::tr("Show the whole field"), Text::tr("Could it have been saved?")};
    traits.revealsWhenWatched = true;
    traits.waitLabel = Text::tr("Wait until I see the fox");
    const std::array<QList<QKeyCombination>, Direction::NUM_DIRECTIONS> keys{
        {{Qt::Key_W, Qt::Key_8, Qt::Key_Up},
         {Qt::Key_E, Qt::Key_9, Qt::Key_PageUp},
         {Qt::Key_D, Qt::Key_6, Qt::Key_Right},
         {Qt::Key_C, Qt::Key_3, Qt::Key_PageDown},
         {Qt::Key_X, Qt::Key_2, Qt::Key_Down},
         {Qt::Key_Z, Qt::Key_1, Qt::Key_End},
         {Qt::Key_A, Qt::Key_4, Qt::Key_Left},
         {Qt::Key_Q, Qt::Key_7, Qt::Key_Home}}};
    for (const Direction way : Direction::all())
        traits.commands.append({way.index(),
                                Text::tr("Hop %1").arg(nameOf(way)),
                                art::symbol("arrow", 45 * way.index()),
                                keys[way.index()],
                                {1 - way.getDeltaY(), 1 + way.getDeltaX()}});
    traits.commands.append({stayAction,
                            Text::tr("Stay"),
                            art::symbol("stay"),
                            {Qt::Key_S, Qt::Key_5, Qt::Key_Clear, Qt::Key_Space},
                            {1, 1}});
    return traits;
}

} // namespace

Controller::Controller() : GameController(std::make_unique<View>(), rabbitTraits()) {}

void Controller::click(QPointF scenePoint) {
    const Model& model = modelOf(timeline().now());
    const Cell gap = BoardScene::cellAt(scenePoint) -
                     View::onScreen(model.rabbit().cell(), model.field().size());
    act(gap == Cell() ? stayAction
                      : Direction(qRound(qAtan2(gap.column, -gap.row) / M_PI_4)).index());
}

bool Controller::canSolve() const {
    // Being offered this must not give away what is about to happen.
    return modelOf(timeline().now()).isCaught();
}

std::optional<Action> Controller::waitingMove() const {
    // A move follows on from one that is still being shown, but from the cursor after an undo.
    return keepsWaiting(modelOf(isMoving() ? timeline().end() : timeline().now()))
               ? std::optional(stayAction)
               : std::nullopt;
}

Gauge Controller::gauge() const {
    const Model& model = modelOf(timeline().now());
    Gauge gauge{QString::number(model.stepCount()),
                Text::tr("of %1 steps").arg(Game::MAX_RABBIT_STEPS),
                1.0 * model.stepCount() / Game::MAX_RABBIT_STEPS};
    const auto seen =
        lastSighting(modelOf(timeline().start()), timeline().record().moves, timeline().cursor());
    gauge.isAlarm = model.isCaught() || (model.foxInSight() && !model.isOver());
    gauge.state = model.isOver()       ? endingTitle()
                  : model.foxInSight() ? Text::tr("Fox in sight!")
                  : isRevealed()       ? Text::tr("The rabbit can't see the fox")
                  : !seen              ? Text::tr("No sign of the fox")
                  : seen->stepsAgo <= 1
                      ? Text::tr("Fox just out of sight")
                      : Text::tr("Fox last seen %1 steps ago").arg(seen->stepsAgo);
    return gauge;
}

QList<int> Controller::sightings() const {
    QList<int> steps;
    Model model = modelOf(timeline().start());
    for (const Move& move : timeline().record().moves) {
        if (!model.isFoxTurn() && model.foxInSight())
            steps.append(model.stepCount() + 1);
        model.move(toDecision(move.action));
    }
    return steps;
}

QList<Cell> Controller::lineOfSight(int move, int direction) const {
    const Model model = modelOf(*timeline().at(std::clamp(move, 0, timeline().length())));
    const Direction way(direction);
    QList<Cell> cells{model.rabbit().cell()};
    do {
        cells.append(cells.last() + way.delta());
    } while (cells.last() != model.fox().cell() && !model.field().isBush(cells.last()));
    return cells;
}

QString Controller::endingTitle() const {
    return !timeline().end().outcome().won  ? Text::tr("Caught!")
           : marker() >= 0                  ? Text::tr("It could have escaped")
           : timeline().record().isByHand() ? Text::tr("You got away!")
                                            : Text::tr("It got away!");
}

QString Controller::comparison(int hops, Par par) const {
    const QString own =
        hops == 1 ? Text::tr("It took 1 hop.") : Text::tr("It took %1 hops.").arg(hops);
    return own + ' ' +
           (par ? Text::tr("The champion takes %1 on this field.").arg(*par)
                : Text::tr("Even the champion is caught on this field."));
}

void Controller::solve() {
    think(true,
          [this, start = modelOf(timeline().start()),
           moves = timeline().record().moves](const Cancel&) -> Task::Callback {
              return [this, rescue = findRescue(start, moves)] { showRescue(rescue); };
          });
}

void Controller::showRescue(const Rescue& rescue) {
    if (rescue.verdict != Rescue::Verdict::Possible) {
        remark(rescue.verdict == Rescue::Verdict::Impossible
                   ? Text::tr("No: on this field the fox catches any rabbit.")
                   : Text::tr("The search found no escape before it gave up."));
        return;
    }
    const int step = rescue.lastChance / 2 + 1;
    const Decision move = toDecision(rescue.moves[rescue.lastChance].action);
    showAlternative({.board = board(),
                     .player = PlayerId::program(Text::tr("the escape")),
                     .moves = rescue.moves,
                     .assisted = true},
                    rescue.lastChance);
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
    if (isRevealed() || model.isOver())
        return GameController::describeMove();
    const Decision fox = model.foxInSight();
    const int distance = model.rabbit().distanceTo(model.fox());
    const QString sight =
        fox ? Text::tr("The fox is %1 to the %2.")
                  .arg(distance == 1 ? Text::tr("1 cell") : Text::tr("%1 cells").arg(distance))
                  .arg(nameOf(*fox))
            : Text::tr("The fox is out of sight.");
    if (const QString lesson = catalog::lessonOf(board());
        timeline().cursor() == 0 && !lesson.isEmpty())
        return fox ? lesson + ' ' + sight : lesson;
    // Tell the rabbit's own last move, and of the fox only what the rabbit sees.
    return game().narrator().lastMove(*timeline().at(timeline().playersLastMove() + 1)) + ' ' +
           sight;
}

} // namespace warren::rabbit
