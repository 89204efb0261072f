#include "ui/demon/Controller.h"

#include "core/Text.h"
#include "games/demon/Champion.h"
#include "games/demon/Search.h"
#include "ui/common/Art.h"
#include "ui/demon/View.h"

namespace warren::demon {
namespace {

GameController::Traits demonTraits() {
    GameController::Traits traits{
        Text::tr("Find the demon with the **lowest score**. **Asking** if there is a door costs 1. "
                 "**Beaming** is free through a door, and costs 3 into a wall.\n\n"
                 "Arrows beam, and Shift with an arrow asks. Click beside your room to ask, and "
                 "again to go through. Click a known room to travel there. On the map, ? is an "
                 "untried side."),
        Text::tr("Show the whole maze"), Text::tr("Let the champion finish"), true};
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
    traits.padCaptions.append({"  ", {1, 3}});
    return traits;
}

} // namespace

Controller::Controller() : GameController(std::make_unique<View>(), demonTraits()) {
    connect(this, &GameController::loaded, this, &Controller::findChampionsCost);
    connect(&yardstick_, &Task::runningChanged, this, &GameController::changed);
}

void Controller::findChampionsCost() {
    championsCost_.reset();
    const std::shared_ptr<const Match> start = timeline().start().clone();
    yardstick_.startIf(
        start->moveLimit() > Timeline::longGame,
        [this, start, &type = game()](const Cancel&, const Task::Post&) -> Task::Callback {
            return [this, best = type.playBuiltIn(type.info().bestPlayer(), start->clone())] {
                championsCost_ = costIn(best);
            };
        });
}

void Controller::click(QPointF scenePoint) {
    if (!timeline().atEnd() && canAct()) {
        seek(timeline().length());
        return;
    }
    const Notes& notes = modelOf(timeline().now()).notes();
    const Map& map = static_cast<const View&>(view()).map();
    const Cell cell = BoardScene::cellAt(scenePoint);
    const int room = map.numberAt(cell);
    if (const auto way = room == noRoom ? std::nullopt : notes.wayTo(room)) {
        std::vector<Move> moves;
        for (const Side side : *way)
            moves.push_back({Choice{Choice::Beam, side}.action()});
        actAll(moves);
        return;
    }
    for (const Side side : allSides) {
        if (map.cellOfNumber(notes.here()) + deltaOf(side) != cell)
            continue;
        const Notes::Wall wall = notes[notes.here()].walls[side];
        if (wall == Notes::Wall::Solid)
            remark(Text::tr("You know that the %1 side is a wall.").arg(nameOf(side)));
        else
            act(Choice{wall == Notes::Wall::Door ? Choice::Beam : Choice::Ask, side}.action());
        return;
    }
    if (room != noRoom)
        remark(Text::tr("You know no way to room %1 yet. In a hand-made maze, a door may lead one "
                        "way only.")
                   .arg(room + 1));
}

void Controller::hint() {
    seek(timeline().length());
    markAssisted();
    remark(Text::tr("Hint: %1").arg(advise(modelOf(timeline().end()).notes()).front().text()));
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
        return isReviewing ? Text::tr("Score: %1 (it was %2 at this move)").arg(latest).arg(score)
                           : Text::tr("Score: %1").arg(score);
    }
    if (!championsCost_)
        return Text::tr("Found the demon! Score: %1.").arg(score);
    return Text::tr("Found the demon! Score: %1. The champion's on this maze: %2.")
        .arg(score)
        .arg(*championsCost_);
}

std::optional<QStringList> Controller::ledger() const {
    constexpr int longest = 100;
    const int first = std::max(0, timeline().cursor() - longest);
    const auto match = timeline().at(first);
    QStringList lines;
    for (int move = first; move < timeline().cursor(); ++move) {
        match->apply(timeline().record().moves[move].action);
        lines.prepend(game().narrator().lastMove(*match));
    }
    return lines;
}

} // namespace warren::demon
