#include "games/rabbit/Field.h"

namespace warren::rabbit {

Field::Field(Rules rules, Size size) : rules(rules), ground(size, Ground::Grass) {
    std::fill_n(&ground[{0, 0}], size.columns, Ground::Bush);
    std::fill_n(&ground[{size.rows - 1, 0}], size.columns, Ground::Bush);
    for (int row = 1; row < size.rows - 1; ++row)
        ground[{row, 0}] = ground[{row, size.columns - 1}] = Ground::Bush;
}

// Flattened, the generator's state stays in a register: dealing is a quarter of a short hunt.
[[gnu::flatten]] Field Field::deal(Rules rules, Size size, Seed seed) {
    const bool burch = rules == Rules::Burch;
    const Size inside = burch ? Size{size.rows - 2, size.columns - 2} : size;
    Field field(rules, {inside.rows + 2, inside.columns + 2});
    Random random(seed);
    const auto draw = [&] {
        const int row = random.nextInt(inside.rows);
        return Cell{burch ? row + 1 : inside.rows - row, random.nextInt(inside.columns) + 1};
    };

    field.rabbit = draw();
    // From the middle of a small Matuszek field no cell is far enough: take the farthest there is.
    const int farthest = std::max({field.rabbit.row - 1, inside.rows - field.rabbit.row,
                                   field.rabbit.column - 1, inside.columns - field.rabbit.column});
    const int gap = std::min(headStart(rules, field.size()), farthest);
    do {
        field.fox = draw();
    } while (field.fox.distanceTo(field.rabbit) < gap);
    if (!burch)
        field.foxHeading = Direction(random.nextInt(Direction::NUM_DIRECTIONS));

    const auto count = static_cast<std::size_t>(inside.area() / 20);
    field.bushes.reserve(count);
    while (field.bushes.size() < count) {
        const Cell cell = draw();
        if (!field.isBush(cell) && cell != field.rabbit && cell != field.fox)
            field.plant(cell);
    }
    field.foxRandom = random;
    field.rabbitRandom = burch ? random : playersGenerator(seed);
    return field;
}

int Field::headStart(Rules rules, Size size) {
    return rules == Rules::Burch ? std::min(size.rows, size.columns) / 4
                                 : (size.rows + size.columns - 4) / 4;
}

void Field::plant(Cell cell) {
    ground[cell] = Ground::Bush;
    bushes.push_back(cell);
}

bool Field::isOnRing(Cell cell) const {
    return cell.row == 0 || cell.column == 0 || cell.row == size().rows - 1 ||
           cell.column == size().columns - 1;
}

int Field::reach(Cell cell, Direction direction) const {
    int steps = 1;
    while (!isBush(cell + direction.delta() * steps))
        ++steps;
    return steps;
}

Cell Field::shown(Cell cell) const {
    return rules == Rules::Burch ? cell : Cell{size().rows - 2 - cell.row, cell.column - 1};
}

} // namespace warren::rabbit
