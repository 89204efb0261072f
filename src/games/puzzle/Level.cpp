#include "games/puzzle/Level.h"

#include "core/InputError.h"

namespace warren::puzzle {
namespace {

constexpr std::string_view tileSymbols = ".ry #";

Cell readPlace(const LevelText& text, const QString& key, const Level& level, Cell usual,
               const QList<int>& lineOfRow) {
    const auto line = text.setting(key);
    Cell cell = usual;
    if (line) {
        const QStringList words =
            LevelText::Line{0, {}, QString(line->value).remove('(').remove(')')}.words();
        bool hasX = false;
        bool hasY = false;
        cell = {words.value(1).toInt(&hasY), words.value(0).toInt(&hasX)};
        if (words.size() != 2 || !hasX || !hasY)
            throw InputError(line->number,
                             Text::tr("Give the %1 as x and y, as in \"%1: 1, 2\".").arg(key));
        if (!level.tiles.size().contains(cell))
            throw InputError(
                line->number,
                Text::tr("The %1 is outside the room: x runs from 0 to %2, and y from 0 to %3.")
                    .arg(key)
                    .arg(level.tiles.size().columns - 1)
                    .arg(level.tiles.size().rows - 1));
    }
    if (!level.permits(cell))
        throw InputError(line ? line->number : lineOfRow[cell.row],
                         Text::tr("The %1 is on a pillar.").arg(key));
    return cell;
}

Fields readFields(const LevelText& text) {
    const auto line = text.setting("on");
    if (!line)
        return NoField;
    int fields = NoField;
    for (const QString& word : line->words()) {
        const qsizetype bits = QStringList{"none", "red", "yellow", "both"}.indexOf(word);
        if (bits < 0 && word != "and")
            throw InputError(
                line->number,
                Text::tr("\"%1\" is not a field. Give red, yellow, both with a comma, or none.")
                    .arg(excerpt(word)));
        fields |= std::max(0, static_cast<int>(bits));
    }
    return static_cast<Fields>(fields);
}

} // namespace

Level::Level(Size size)
    : tiles(size, Tile::Plain), start{{size.rows - 1, size.columns / 2}}, door{0,
                                                                               size.columns / 2} {}

Level Level::read(const LevelText& text) {
    text.allowOnly({"start", "door", "on"});
    const auto picture = text.picture(".ry#", minSide, maxSide);
    Level level(picture.cells.size());
    forEachCell(picture.cells.size(), [&](Cell cell) {
        level.tiles[cell] = static_cast<Tile>(tileSymbols.find(picture.cells[cell]));
    });
    level.start = {readPlace(text, "start", level, level.start.cell, picture.lineOfRow),
                   readFields(text)};
    level.door = readPlace(text, "door", level, level.door, picture.lineOfRow);
    return level;
}

QString Level::text() const {
    Grid<char> cells(tiles.size());
    forEachCell(tiles.size(), [&](Cell cell) {
        cells[cell] = tileSymbols[static_cast<std::size_t>(tiles[cell])];
    });
    return QString("start: %1, %2\ndoor: %3, %4\non: %5\n")
               .arg(start.cell.column)
               .arg(start.cell.row)
               .arg(door.column)
               .arg(door.row)
               .arg(QStringList{"none", "red", "yellow", "red, yellow"}[start.fields]) +
           LevelText::rows(cells);
}

} // namespace warren::puzzle
