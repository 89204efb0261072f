#include "ui/demon/Controller.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "games/demon/Champion.h"
#include "games/demon/Search.h"
#include "ui/common/Art.h"
#include "ui/demon/View.h"

namespace warren::demon {
namespace {

QList<Action> actionsOf(decltype(Choice::kind) kind) {
    QList<Action> actions;
    for (const Side side : allSides)
        actions.append(Choice{kind, side}.action());
    return actions;
}

GameController::Traits demonTraits() {
    GameController::Traits traits{
        {{Text::tr("Find the demon, and spend as few points as you can. Each **?** is a door or a "
                   "wall. Press an **arrow key** to beam, which means to try to go that way."),
          actionsOf(Choice::Beam)},
         {Text::tr(
              "Beaming through a door is free, but hitting a wall costs **3 points**. If you are "
              "not sure, **ask** first for 1 point: click a ?, or hold Shift and press an arrow."),
          actionsOf(Choice::Ask)},
         {Text::tr("When you know that a side is a door, click it to go through for free. Each "
                   "level has a clue, and using the clue saves points.")}},
        Text::tr("Show the whole maze"),
        Text::tr("Let the computer finish"),
        true};

    const std::array<std::array<Qt::Key, 2>, 4> keys{{{Qt::Key_Up, Qt::Key_W},
                                                      {Qt::Key_Down, Qt::Key_S},
                                                      {Qt::Key_Right, Qt::Key_D},
                                                      {Qt::Key_Left, Qt::Key_A}}};
    for (const auto kind : {Choice::Ask, Choice::Beam}) {
        const bool asks = kind == Choice::Ask;
        const Cell centre{1, asks ? 1 : 5};
        const auto shift = asks ? Qt::ShiftModifier : Qt::NoModifier;
        traits.padCaptions.append({asks ? Text::tr("Ask") : Text::tr("Beam"), centre});
        for (const Side side : allSides)
            traits.commands.append(
                {Choice{kind, side}.action(),
                 (asks ? Text::tr("Ask %1") : Text::tr("Beam %1")).arg(nameOf(side)),
                 art::symbol("arrow", std::array{0, 180, 90, 270}[side]),
                 {shift | keys[side][0], shift | keys[side][1]},
                 centre + deltaOf(side)});
    }
    return traits;
}

} // namespace

Controller::Controller() : GameController(std::make_unique<View>(), demonTraits()) {}

void Controller::click(QPointF scenePoint) {
    if (!timeline().atEnd() && canAct()) {
        seek(timeline().length());
        return;
    }
    const Notes& notes = modelOf(timeline().now()).notes();
    const Map& map = static_cast<const View&>(view()).map();
    const Cell here = map.cellOfNumber(notes.here());
    // A click near a wall of the player's room, where the ? is drawn, selects the cell beyond.
    const QPointF centre = BoardScene::centreOf(here);
    const bool isOwnRoom = BoardScene::cellAt(scenePoint) == here;
    const Cell cell =
        BoardScene::cellAt(isOwnRoom ? centre + (scenePoint - centre) * 2.2 : scenePoint);
    const int room = isOwnRoom ? noRoom : map.numberAt(cell);
    if (const auto way = room == noRoom ? std::nullopt : notes.wayTo(room)) {
        std::vector<Move> moves;
        for (const Side side : *way)
            moves.push_back({Choice{Choice::Beam, side}.action()});
        actAll(moves);
        return;
    }
    // A click in the middle of a known room means "go there", and must not be charged as a
    // question.
    const bool isOnWall = QLineF(centre, scenePoint).length() <
                          0.7 * QLineF(centre, BoardScene::centreOf(cell)).length();
    for (const Side side : allSides) {
        const Notes::Wall wall = notes[notes.here()].walls[side];
        if (here + deltaOf(side) == cell &&
            (room == noRoom || isOnWall || wall != Notes::Wall::Unknown)) {
            act(Choice{wall == Notes::Wall::Door ? Choice::Beam : Choice::Ask, side}.action());
            return;
        }
    }
    if (room != noRoom)
        remark(Text::tr("You do not know a way to room %1 yet, because a door may lead one way "
                        "only. To try a side, press its arrow key.")
                   .arg(room + 1));
}

QString Controller::refusalOf(Action action) const {
    const Notes& notes = modelOf(timeline().end()).notes();
    for (const Side side : allSides)
        if (notes[notes.here()].walls[side] == Notes::Wall::Solid &&
            (action == Choice{Choice::Ask, side}.action() ||
             action == Choice{Choice::Beam, side}.action()))
            return Text::tr("You already know that the %1 side is a wall.").arg(nameOf(side));
    return {};
}

void Controller::hint() {
    seek(timeline().length());
    markAssisted();
    const Model& model = modelOf(timeline().end());
    // The advice cannot read a clue and might contradict it, so a level with a clue shows the way.
    const auto way = catalog::lessonOf(board()).isEmpty()
                         ? std::nullopt
                         : model.maze().sideTowardsDemon(model.room());
    remark(Text::tr("Hint: %1")
               .arg(way ? Text::tr("The way to the demon starts to the %1.").arg(nameOf(*way))
                        : advise(model.notes()).front().text()));
}

void Controller::solve() {
    seek(timeline().length());
    markAssisted();
    const std::shared_ptr<const Match> from = timeline().end().clone();
    think(from->moveLimit() > Timeline::longGame,
          [this, from, &type = game()](const Cancel& cancel) -> Task::Callback {
              Referee referee =
                  type.referee(from->clone(), type.builtIn(type.info().bestPlayer(), *from));
              referee.playOut(cancel);
              return [this, moves = referee.record().moves] { actAll(moves); };
          });
}

QString Controller::summary() const {
    const int score = costIn(timeline().now().outcome());
    if (!timeline().now().isOver()) {
        const int latest = costIn(timeline().end().outcome());
        const bool isReviewing = timeline().record().isByHand() && !isRunning() && latest != score;
        return isReviewing ? Text::tr("Points spent: %1 (%2 at this move)").arg(latest).arg(score)
                           : Text::tr("Points spent: %1").arg(score);
    }
    return Text::tr("Found the demon! %1").arg(comparison(score, par()));
}

Gauge Controller::gauge() const {
    const Model& model = modelOf(timeline().now());
    const int score = model.player().getScore();
    const int rooms = model.notes().roomCount();
    return {QString::number(score), score == 1 ? Text::tr("point spent") : Text::tr("points spent"),
            0,
            model.isOver() ? endingTitle()
            : rooms == 1   ? Text::tr("1 room found")
                           : Text::tr("%1 rooms found").arg(rooms)};
}

std::optional<Sound> Controller::soundOfMove() const {
    const auto& search = static_cast<const Search&>(timeline().now());
    const auto& last = search.last();
    if (search.isOver() || !last)
        return Sound::Demon;
    return last->choice.kind == Choice::Ask ? Sound::Ask : last->answer ? Sound::Beam : Sound::Wall;
}

QString Controller::describeMove() const {
    const QString clue = timeline().record().isByHand() && !timeline().now().isOver()
                             ? catalog::lessonOf(board())
                             : QString();
    const QString move = GameController::describeMove();
    return clue.isEmpty() ? move
                          : Text::tr("%1\nClue: %2")
                                .arg(timeline().cursor() == 0 ? QString() : move, clue)
                                .trimmed();
}

QString Controller::endingTitle() const {
    return Text::tr("Found the demon!");
}

QString Controller::comparison(int score, Par par) const {
    return par ? Text::tr("Points spent: %1. The best computer player spends %2.")
                     .arg(score)
                     .arg(*par)
               : Text::tr("Points spent: %1.").arg(score);
}

} // namespace warren::demon
