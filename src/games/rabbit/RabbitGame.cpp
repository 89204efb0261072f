#include "games/rabbit/RabbitGame.h"

#include "core/Text.h"
#include "games/rabbit/FieldText.h"
#include "games/rabbit/Hunt.h"
#include "games/rabbit/Rescue.h"

namespace warren::rabbit {
namespace {

GameInfo rabbitInfo(Rules rules) {
    const bool burch = rules == Rules::Burch;
    GameInfo info;
    info.name = burch ? "rabbit" : "rabbit-matuszek";
    info.family = "rabbit";
    info.title = burch ? Text::tr("Rabbit Hunt") : Text::tr("Rabbit Hunt (Matuszek)");
    info.rules = burch ? Text::tr("Burch's rules") : Text::tr("Matuszek's rules");
    info.blurb =
        Text::tr("Keep a rabbit away from a fox for 100 steps, by hand or with code of your own.");
    info.winsLabel = Text::tr("Escaped");
    info.levelSuffix = "field";
    info.usualSize = burch ? Size{22, 22} : Size{20, 20};
    info.leastSide = 5;
    info.mostSide = 256;
    info.checkSizes = {{15, 13}, {25, 25}};
    info.presets = {{Text::tr("Meadow"), info.usualSize},
                    {Text::tr("Garden"), {9, 9}},
                    {Text::tr("Paddock"), {15, 13}},
                    {Text::tr("Moor"), {40, 40}},
                    {Text::tr("Prairie"), {256, 256}}};
    info.players = QStringList{"random", "still", "dodger", "champion"};
    for (const Direction direction : Direction::all())
        info.actions.append(direction.toString());
    info.actions.append("stay");
    info.causes =
        QStringList{Text::tr("Ran into the fox"), Text::tr("Caught at an edge or in a corner"),
                    Text::tr("Caught in the open"), Text::tr("Never saw it coming")};
    info.tools = {{Text::tr("Bush"), "bush"},
                  {Text::tr("Rabbit"), "rabbit"},
                  {Text::tr("Fox"), "fox"},
                  {Text::tr("Grass"), "grass"}};
    info.undo = GameInfo::Undo::Assisted;
    return info;
}

} // namespace

RabbitGame::RabbitGame(Rules rules) : GameType(rabbitInfo(rules)), rules_(rules) {}

std::unique_ptr<Match> RabbitGame::deal(Size size, Seed seed) const {
    return std::make_unique<Hunt>(Field::deal(rules_, size, seed));
}

std::unique_ptr<Match> RabbitGame::read(const LevelText& level, Reading /*reading*/) const {
    return std::make_unique<Hunt>(readField(level, rules_));
}

QString RabbitGame::verdict(const Match& start) const {
    switch (findRescue(modelOf(start), {}).verdict) {
    case Rescue::Verdict::Possible:
        return Text::tr("It can be won: a rabbit that sees everything escapes.");
    case Rescue::Verdict::Impossible:
        return Text::tr("It cannot be won: the fox catches any rabbit.");
    case Rescue::Verdict::TooHard:
        break;
    }
    return Text::tr("The search found no escape before it gave up.");
}

QString RabbitGame::edited(const LevelText& level, const Stroke& stroke) const {
    Field field = readField(level, rules_);
    const Cell cell{field.size().rows - 1 - stroke.cell.row, stroke.cell.column};
    if (field.size().contains(cell) && !field.isOnRing(cell) && cell != field.rabbit &&
        cell != field.fox) {
        field.ground[cell] =
            stroke.tool == BushTool && !field.isBush(cell) ? Ground::Bush : Ground::Grass;
        if (stroke.tool == RabbitTool)
            field.rabbit = cell;
        if (stroke.tool == FoxTool)
            field.fox = cell;
    }
    return writeField(field, seedOf(level));
}

QString RabbitGame::blankLevel(Size size) const {
    Field field(rules_, rules_ == Rules::Burch ? size : Size{size.rows + 2, size.columns + 2});
    field.rabbit = {1, 1};
    field.fox = {field.size().rows - 2, field.size().columns - 2};
    return writeField(field, 1);
}

} // namespace warren::rabbit
