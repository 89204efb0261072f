#include "games/puzzle/Solver.h"

namespace warren::puzzle {

std::optional<std::vector<Step>> shortestWay(const Level& level, Position from,
                                             const std::function<bool(Position)>& isGoal) {
    struct Visit {
        Position position;
        std::size_t parent;
        Step step;
    };
    std::vector<Visit> queue;
    queue.reserve(level.tiles.values().size());
    queue.push_back({from, 0, Forward});
    Grid<std::uint8_t> fieldsSeen(level.tiles.size());
    fieldsSeen[from.cell] = 1 << from.fields;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Position here = queue[head].position;
        if (isGoal(here)) {
            std::vector<Step> steps;
            for (std::size_t at = head; at != 0; at = queue[at].parent)
                steps.push_back(queue[at].step);
            std::reverse(steps.begin(), steps.end());
            return steps;
        }
        for (const Step step : allSteps) {
            const Cell cell = here.cell + deltaOf(step);
            if (!level.permits(cell))
                continue;
            const Fields fields = level.toggled(here.fields, cell);
            if ((fieldsSeen[cell] & (1 << fields)) == 0) {
                fieldsSeen[cell] |= 1 << fields;
                queue.push_back({{cell, fields}, head, step});
            }
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Step>> solve(const Level& level, Position from) {
    return shortestWay(level, from, [&](Position position) { return level.isExit(position); });
}

int parOf(const Level& level) {
    const auto steps = solve(level, level.start);
    return steps ? static_cast<int>(steps->size()) : -1;
}

Grid<int> walksFrom(const Level& level, Cell from) {
    Grid<int> lengths(level.tiles.size(), -1);
    lengths[from] = 0;
    std::vector<Cell> queue;
    queue.reserve(lengths.values().size());
    queue.push_back(from);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Step step : allSteps) {
            const Cell cell = queue[head] + deltaOf(step);
            if (level.permits(cell) && lengths[cell] < 0) {
                lengths[cell] = lengths[queue[head]] + 1;
                queue.push_back(cell);
            }
        }
    }
    return lengths;
}

int plainWalk(const Level& level) {
    return walksFrom(level, level.start.cell)[level.door];
}

} // namespace warren::puzzle
