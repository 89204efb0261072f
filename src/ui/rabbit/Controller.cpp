#include "ui/rabbit/Controller.h"

#include "core/Text.h"
#include "games/rabbit/Hunt.h"
#include "games/rabbit/HuntNarrator.h"
#include "ui/common/Art.h"
#include "ui/rabbit/View.h"

#include <QtMath>

namespace warren::rabbit {
namespace {

GameController::Traits rabbitTraits() {
    GameController::Traits traits{
        Text::tr("The rabbit wins by lasting **100 steps**. Both animals see along eight lines, "
                 "and bushes block sight and movement.\n\n"
                 "**Watch:** choose a player above, and press Run.\n\n"
                 "**Play:** choose You. Click where to hop, or use the arrows, the number pad, or "
                 "Q W E, A D, Z X C. S or Space stays."),
        Text::tr("Show the whole field"), Text::tr("Could it have been saved?")};
    traits.revealsWhenWatched = true;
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
    // While playing by hand, being offered this must not give away what is about to happen.
    return modelOf(timeline().record().isByHand() ? timeline().now() : timeline().end()).isCaught();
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
    const QString sight = fox ? Text::tr("The fox is %1 away, to the %2.")
                                    .arg(model.rabbit().distanceTo(model.fox()))
                                    .arg(nameOf(*fox))
                              : Text::tr("The fox is out of sight.");
    // Tell the rabbit's own last move, and of the fox only what the rabbit sees.
    return game().narrator().lastMove(*timeline().at(timeline().playersLastMove() + 1)) + ' ' +
           sight;
}

} // namespace warren::rabbit
