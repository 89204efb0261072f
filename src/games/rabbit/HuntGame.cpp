#include "games/rabbit/HuntGame.h"

#include "core/Text.h"
#include "games/rabbit/FieldText.h"

namespace warren::rabbit {

GameInfo HuntGame::fieldInfo(Rules rules) {
    GameInfo info;
    info.levelSuffix = "field";
    info.defaultSize = rules == Rules::Burch ? Size{22, 22} : Size{20, 20};
    info.minSide = 5;
    info.maxSide = 256;
    info.checkSizes = {{15, 13}, {25, 25}};
    info.presets = {{Text::tr("Meadow"), info.defaultSize},
                    {Text::tr("Garden"), {9, 9}},
                    {Text::tr("Paddock"), {15, 13}},
                    {Text::tr("Moor"), {40, 40}},
                    {Text::tr("Prairie"), {256, 256}}};
    info.stepLimit = Game::MAX_RABBIT_STEPS;
    for (const Direction direction : Direction::all())
        info.actions.append(direction.toString());
    info.actions.append("stay");
    info.tools = {{Text::tr("Bush"), "bush"},
                  {Text::tr("Rabbit"), "rabbit"},
                  {Text::tr("Fox"), "fox"},
                  {Text::tr("Grass"), "grass"}};
    info.undo = GameInfo::Undo::Assisted;
    return info;
}

std::unique_ptr<Match> HuntGame::deal(Size size, Seed seed) const {
    return std::make_unique<Hunt>(Model(Field::deal(rules_, size, seed)), side_);
}

Size HuntGame::sizeOf(const Match& start) const {
    const Size whole = modelOf(start).field().size();
    return rules_ == Rules::Burch ? whole : Size{whole.rows - 2, whole.columns - 2};
}

std::unique_ptr<Match> HuntGame::read(const LevelText& level, Reading /*reading*/) const {
    return std::make_unique<Hunt>(Model(readField(level, rules_)), side_);
}

QString HuntGame::levelBody(const Match& match) const {
    const Model& model = modelOf(match);
    const Hunt::Turn& last = static_cast<const Hunt&>(match).last();
    Field field = model.field();
    // A level cannot have both animals on one cell, so a lost hunt goes back a turn.
    field.rabbit = model.isCaught() ? last.rabbitWas : model.rabbit().cell();
    field.fox = model.isCaught() ? last.foxWas : model.fox().cell();
    return writeField(field, 1);
}

QString HuntGame::edited(const LevelText& level, const EditorClick& click) const {
    Field field = readField(level, rules_);
    const Cell cell{field.size().rows - 1 - click.cell.row, click.cell.column};
    if (field.size().contains(cell) && !field.isOnRing(cell) && cell != field.rabbit &&
        cell != field.fox) {
        field.ground[cell] = click.tool == BushTool && (click.isDragged || !field.isBush(cell))
                                 ? Ground::Bush
                                 : Ground::Grass;
        if (click.tool == RabbitTool)
            field.rabbit = cell;
        if (click.tool == FoxTool)
            field.fox = cell;
    }
    return writeField(field, seedOf(level));
}

QString HuntGame::blankLevel(Size size) const {
    Field field(rules_, Field::withRing(rules_, size));
    field.rabbit = {1, 1};
    field.fox = {field.size().rows - 2, field.size().columns - 2};
    return writeField(field, 1);
}

} // namespace warren::rabbit
