#include "games/rabbit/FieldText.h"

#include "core/GameId.h"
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

} // namespace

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

} // namespace warren::rabbit
