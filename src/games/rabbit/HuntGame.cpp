#include "games/rabbit/HuntGame.h"

#include "core/InputError.h"

namespace warren::rabbit {
namespace {

Cell onlyCellWith(char symbol, const QString& animal, const LevelText::Picture& picture) {
    std::optional<Cell> found;
    forEachCell(picture.cells.size(), [&](Cell cell) {
        if (picture.cells[cell] != symbol)
            return;
        if (found)
            throw InputError(picture.lineOfRow[cell.row],
                             Text::tr("There is a second %1. A field has one.").arg(animal));
        found = cell;
    });
    if (!found)
        throw InputError(picture.lineOfRow[0],
                         Text::tr("The field has no %1. Mark its cell with %2.")
                             .arg(animal, QChar(symbol).toUpper()));
    return *found;
}

/// Converts from a level's coordinates, which have north at the top and no ring.
Cell fromText(Cell cell, Size inside) {
    return {inside.rows - cell.row, cell.column + 1};
}

/// Returns the level's seed, which drives all chance in its hunts.
Seed seedOf(const LevelText& level) {
    const auto line = level.setting("seed");
    if (!line)
        return 1;
    try {
        return parseSeed(line->value);
    } catch (const InputError& error) {
        throw InputError(line->number, error.message());
    }
}

/// Parses a level's field, and adds the ring of bushes. Throws InputError.
Field readField(const LevelText& level, Rules rules) {
    level.allowOnly({"seed"});
    const auto picture = level.picture(".#RF", 3, rules == Rules::Burch ? 254 : 256);
    const Size inside = picture.cells.size();
    Field field(rules, {inside.rows + 2, inside.columns + 2});
    field.rabbit = fromText(onlyCellWith('r', Text::tr("rabbit"), picture), inside);
    field.fox = fromText(onlyCellWith('f', Text::tr("fox"), picture), inside);
    forEachCell(inside, [&](Cell cell) {
        if (picture.cells[cell] == '#')
            field.plant(fromText(cell, inside));
    });
    const Seed seed = seedOf(level);
    field.foxRandom = rules == Rules::Burch ? playersGenerator(seed) : Random(seed);
    field.rabbitRandom = rules == Rules::Burch ? Random(seed) : playersGenerator(seed);
    if (rules == Rules::Matuszek)
        field.foxHeading = Direction(field.foxRandom.nextInt(Direction::NUM_DIRECTIONS));
    return field;
}

QString writeField(const Field& field, Seed seed) {
    Grid<char> cells({field.size().rows - 2, field.size().columns - 2});
    forEachCell(cells.size(), [&](Cell cell) {
        const Cell there = fromText(cell, cells.size());
        cells[cell] = there == field.rabbit ? 'R'
                      : there == field.fox  ? 'F'
                      : field.isBush(there) ? '#'
                                            : '.';
    });
    return "seed: " + QString::number(seed) + '\n' + LevelText::rows(cells);
}

} // namespace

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
