#include "ui/rabbit/Controller.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "games/rabbit/HuntNarrator.h"
#include "games/rabbit/Sightings.h"
#include "ui/common/Art.h"
#include "ui/rabbit/View.h"

#include <QtMath>

namespace warren::rabbit {
namespace {

struct MoveKeys {
    QKeyCombination left;
    QKeyCombination right; ///< The fox's letter key, used only when two people play.
    QKeyCombination digit;
    QKeyCombination arrow;
};

/// This table is indexed by Action.
constexpr std::array<MoveKeys, stayAction + 1> moveKeys{
    {{Qt::Key_W, Qt::Key_I, Qt::Key_8, Qt::Key_Up},
     {Qt::Key_E, Qt::Key_O, Qt::Key_9, Qt::Key_PageUp},
     {Qt::Key_D, Qt::Key_L, Qt::Key_6, Qt::Key_Right},
     {Qt::Key_C, Qt::Key_Period, Qt::Key_3, Qt::Key_PageDown},
     {Qt::Key_X, Qt::Key_Comma, Qt::Key_2, Qt::Key_Down},
     {Qt::Key_Z, Qt::Key_M, Qt::Key_1, Qt::Key_End},
     {Qt::Key_A, Qt::Key_J, Qt::Key_4, Qt::Key_Left},
     {Qt::Key_Q, Qt::Key_U, Qt::Key_7, Qt::Key_Home},
     {Qt::Key_S, Qt::Key_K, Qt::Key_5, Qt::Key_Clear}}};

QList<QKeyCombination> keysOf(Action action) {
    const MoveKeys& keys = moveKeys[action];
    return {keys.left, keys.digit, keys.arrow};
}

QList<GameController::TutorialStep> tutorialFor(Side side) {
    if (side == Side::Fox)
        return {{Text::tr("You are the fox. To move one cell, **click beside the fox** or press an "
                          "arrow key. Q, E, Z and C move diagonally.")},
                {Text::tr("You can see only in eight straight lines, and bushes block your view. "
                          "Press **Space** to stay where you are for one step."),
                 {stayAction}},
                {Text::tr("To win, **land on the rabbit** within 100 steps. Try to drive it into a "
                          "corner. An earlier catch earns more stars.")}};
    return {{Text::tr("You are the rabbit. To hop one cell, **click beside the rabbit** or press "
                      "an arrow key. Q, E, Z and C hop diagonally.")},
            {Text::tr("You and the fox can see only in eight straight lines, and bushes block the "
                      "view. Press **F** to stay still until you see the fox."),
             {stayAction}},
            {Text::tr("When the fox sees you, it runs to where you were. **Hop out of its line.** "
                      "Stay free for 100 steps to win. Fewer hops earn more stars."),
             {0, 1, 2, 3, 4, 5, 6, 7}}};
}

GameController::Traits traitsOf(Side side) {
    const bool isFox = side == Side::Fox;
    GameController::Traits traits{tutorialFor(side), Text::tr("Show the whole field"),
                                  isFox ? QString() : Text::tr("Was there an escape?")};
    traits.tutorialForTwo = {
        {Text::tr("Take turns, with the rabbit first. The **rabbit** hops with the eight keys "
                  "around S, and S stays. The **fox** uses the arrows, or the keys around K.")},
        {Text::tr("The rabbit wins if it stays free for **100 steps**. The fox wins if it lands on "
                  "the rabbit. A click moves the animal whose turn it is.")}};
    traits.effortLabel = isFox ? QString() : Text::tr("Hops");
    traits.revealsWhenWatched = true;
    traits.waitLabel =
        isFox ? Text::tr("Wait until I see the rabbit") : Text::tr("Wait until I see the fox");
    for (const Direction way : Direction::all())
        traits.commands.append({way.index(),
                                (isFox ? Text::tr("Run %1") : Text::tr("Hop %1")).arg(nameOf(way)),
                                art::symbol("arrow", 45 * way.index()),
                                keysOf(way.index()),
                                {1 - way.getDeltaY(), 1 + way.getDeltaX()}});
    traits.commands.append({stayAction,
                            Text::tr("Stay"),
                            art::symbol("stay"),
                            keysOf(stayAction) << Qt::Key_Space,
                            {1, 1}});
    return traits;
}

/// A key's meaning when two people play. The rabbit has the left-hand keys, and the fox the rest.
struct SharedKey {
    Action action;
    std::optional<Side> side; ///< The key's owner, or nullopt if it serves whoever is to move.
};

std::optional<SharedKey> sharedKeyOf(QKeyCombination key) {
    if (key == QKeyCombination(Qt::Key_Space))
        return SharedKey{stayAction, std::nullopt};
    for (Action action = 0; action <= stayAction; ++action) {
        if (key == moveKeys[action].left)
            return SharedKey{action, Side::Rabbit};
        if (key == moveKeys[action].right || keysOf(action).contains(key))
            return SharedKey{action, Side::Fox};
    }
    return std::nullopt;
}

QString keysToMoveIn(const Model& model) {
    return model.isFoxTurn() ? Text::tr("The fox moves with the keys around K, or the arrows.")
                             : Text::tr("The rabbit moves with the keys around S.");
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
        return model.isFoxTurn() ? Text::tr("The fox's turn") : Text::tr("The rabbit's turn");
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

std::optional<Sound> Controller::soundOfMove() const {
    const Model& model = modelOf(timeline().now());
    const int last = timeline().cursor() - 1;
    if (timeline().now().isOver())
        return model.isCaught() ? Sound::Catch : Sound::Escape;
    const Model before = modelOf(*timeline().at(last));
    if (model.foxInSight() && !before.foxInSight())
        return Sound::Sighting;
    // A sound for the other animal's move would tell of something that the player cannot see.
    if (timeline().record().moves[last].action == stayAction ||
        (last != timeline().playersLastMove() && !timeline().record().isForTwo()))
        return std::nullopt;
    return model.rabbit().cell() == before.rabbit().cell() &&
                   model.fox().cell() == before.fox().cell()
               ? Sound::Wall
               : Sound::Hop;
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
               (par ? Text::tr("The best computer player takes until step %1.").arg(*par)
                    : Text::tr("Even the best computer player fails here."));
    const QString own =
        effort == 1 ? Text::tr("It took 1 hop.") : Text::tr("It took %1 hops.").arg(effort);
    return own + ' ' +
           (par ? Text::tr("The best computer player takes %1.").arg(*par)
                : Text::tr("Even the best computer player is caught here."));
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
    remark((move ? Text::tr("Yes. The last chance was to hop %2 at step %1.")
                       .arg(step)
                       .arg(nameOf(*move))
                 : Text::tr("Yes. The last chance was to stay still at step %1.").arg(step)) +
           ' ' + Text::tr("You are now watching that escape."));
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
