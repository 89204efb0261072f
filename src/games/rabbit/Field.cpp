#include "games/rabbit/Field.h"

#include "core/Seeds.h"

namespace warren::rabbit {

Field::Field(Rules rules, Size size) : rules(rules), ground(size, Ground::Grass) {
    Ground* const first = &ground[{0, 0}];
    Ground* const lastRow = first + size.indexOf({size.rows - 1, 0});
    std::fill_n(first, size.columns, Ground::Bush);
    // The end of one row is next to the start of the following row in memory.
    for (Ground* row = first + size.columns; row <= lastRow; row += size.columns)
        std::fill_n(row - 1, 2, Ground::Bush);
    std::fill_n(lastRow, size.columns, Ground::Bush);
}

Field Field::deal(Rules rules, Size size, Seed seed) {
    Field field(rules, withRing(rules, size));
    field.redeal(seed);
    return field;
}

// Inlining keeps the generator's state in a register. This function is a quarter of a short hunt.
[[gnu::flatten]] void Field::redeal(Seed seed) {
    const bool burch = rules == Rules::Burch;
    const Size whole = size();
    const Size inside{whole.rows - 2, whole.columns - 2};
    Ground* const cells = &ground[{0, 0}];
    for (const Cell bush : bushes)
        cells[whole.indexOf(bush)] = Ground::Grass;
    Random random(seed);
    const Random::Bound rows(inside.rows);
    const Random::Bound columns(inside.columns);
    const auto draw = [&] {
        const int row = random.nextInt(rows);
        return Cell{burch ? row + 1 : inside.rows - row, random.nextInt(columns) + 1};
    };

    rabbit = draw();
    // From the middle of a small Matuszek field no cell is far enough: take the farthest there is.
    const int farthest = std::max({rabbit.row - 1, inside.rows - rabbit.row, rabbit.column - 1,
                                   inside.columns - rabbit.column});
    const int gap = std::min(headStart(rules, whole), farthest);
    do {
        fox = draw();
    } while (fox.distanceTo(rabbit) < gap);
    if (!burch)
        foxHeading = Direction(random.nextInt(Direction::NUM_DIRECTIONS));

    bushes.resize(static_cast<std::size_t>(inside.area() / 20));
    // Mark the animals' cells temporarily, so that no bush lands on them.
    cells[whole.indexOf(rabbit)] = cells[whole.indexOf(fox)] = Ground::Bush;
    for (Cell& bush : bushes) {
        Cell cell = draw();
        while (cells[whole.indexOf(cell)] == Ground::Bush)
            cell = draw();
        cells[whole.indexOf(cell)] = Ground::Bush;
        bush = cell;
    }
    cells[whole.indexOf(rabbit)] = cells[whole.indexOf(fox)] = Ground::Grass;
    (burch ? foxRandom : rabbitRandom) = playersGenerator(seed);
    (burch ? rabbitRandom : foxRandom) = continuedGenerator(seed, random);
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
