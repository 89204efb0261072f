#include "games/rabbit/DrivePlanner.h"

namespace warren::rabbit {
namespace {

constexpr int beamWidth = 4;

/// An uncaught rabbit is worth most in a corner, and less the farther it is from the edges.
int uncaughtValue(Cell rabbit, Size size) {
    const int rows = std::min(rabbit.row - 1, size.rows - 2 - rabbit.row);
    const int columns = std::min(rabbit.column - 1, size.columns - 2 - rabbit.column);
    const auto [toHedge, alongHedge] = std::minmax(rows, columns);
    return toHedge < 0 ? 0 : 60'000 / (100 + 50 * toHedge + 2 * alongHedge);
}

/// A catch is worth more than any uncaught rabbit, and slightly more if it comes sooner.
int catchValueAfter(std::size_t steps) {
    return 1'100'000 - 10'000 * static_cast<int>(steps);
}

} // namespace

DrivePlanner::DrivePlanner(const FieldMap& map)
    : map_(map), cellValue_(map.size()),
      distanceFactor_(static_cast<std::size_t>(std::max(map.size().rows, map.size().columns))) {
    forEachCell(map.size(), [&](Cell cell) { cellValue_[cell] = uncaughtValue(cell, map.size()); });
    // Half of the value decays quickly with distance. Slower decay makes the fox dither mid-field.
    int fading = 500;
    for (std::size_t distance = 2; distance < distanceFactor_.size(); ++distance) {
        distanceFactor_[distance] = 500 + fading;
        fading = fading * 3 / 4;
    }
}

std::vector<Direction> DrivePlanner::plan(Cell fox, std::vector<RabbitHypothesis> guesses,
                                          int steps) const {
    std::vector<Drive> drives{{fox, {}, std::move(guesses)}};
    for (int step = 0; step < steps; ++step)
        drives = bestExtensions(drives);
    return drives.empty() ? std::vector<Direction>() : drives.front().way;
}

/// Returns the best drives first. No two end on one cell, or the beam would fill with near copies.
std::vector<DrivePlanner::Drive>
DrivePlanner::bestExtensions(const std::vector<Drive>& drives) const {
    struct Option {
        const Drive* drive;
        Direction step;
        int value;
    };
    std::vector<Option> options;
    options.reserve(drives.size() * Direction::NUM_DIRECTIONS);
    for (const Drive& drive : drives)
        for (const Direction step : Direction::all())
            if (isWorthTrying(drive, step))
                options.push_back({&drive, step, valueAfter(drive, step)});
    std::ranges::stable_sort(options, std::greater(), &Option::value);

    std::vector<Drive> best;
    best.reserve(beamWidth);
    for (const Option& option : options) {
        const Cell end = option.drive->fox + option.step.delta();
        if (std::ranges::count(best, end, &Drive::fox) == 0)
            best.push_back(extended(*option.drive, option.step));
        if (std::ssize(best) == beamWidth)
            break;
    }
    return best;
}

/// Turning back seldom pays, so it is tried only where the way ahead is shut.
bool DrivePlanner::isWorthTrying(const Drive& drive, Direction step) const {
    if (map_.isBush(drive.fox + step.delta()))
        return false;
    if (drive.way.empty())
        return true;
    const Cell ahead = drive.way.back().delta();
    const bool turnsBack = ahead.row * step.getDeltaY() + ahead.column * step.getDeltaX() < 0;
    return !turnsBack || map_.isBush(drive.fox + ahead);
}

/// Returns the value of extended(drive, step), without the cost of building it.
int DrivePlanner::valueAfter(const Drive& drive, Direction step) const {
    const Cell fox = drive.fox + step.delta();
    const int catchValue = catchValueAfter(drive.way.size());
    int value = drive.caughtValue;
    for (const RabbitHypothesis& guess : drive.guesses) {
        const Cell cell = dodged(guess, fox);
        const int distance = cell.distanceTo(fox);
        value += guess.weight *
                 (distance <= 1 ? catchValue : cellValue_[cell] * distanceFactor_[distance]);
    }
    return value;
}

DrivePlanner::Drive DrivePlanner::extended(const Drive& drive, Direction step) const {
    Drive next{drive.fox + step.delta(), drive.way, {}, drive.caughtValue};
    next.way.push_back(step);
    next.guesses.reserve(drive.guesses.size());
    for (const RabbitHypothesis& guess : drive.guesses) {
        const Cell cell = dodged(guess, next.fox);
        if (cell.distanceTo(next.fox) <= 1)
            next.caughtValue += guess.weight * catchValueAfter(drive.way.size());
        else
            next.guesses.push_back({cell, guess.habit, guess.weight});
    }
    return next;
}

inline Cell DrivePlanner::dodged(const RabbitHypothesis& rabbit, Cell fox) const {
    const Decision toFox = lineBetween(rabbit.cell, fox);
    if (!toFox || !map_.isClear(rabbit.cell, *toFox, fox))
        return rabbit.cell;
    const Landings landings = landingsOf(rabbit.habit, map_, rabbit.cell, fox);
    // Any choice will do, as long as it is the same each time that a step is tried.
    const int dice = 5 * rabbit.cell.row + 3 * rabbit.cell.column + fox.row;
    return landings.cells[landings.count == 1 ? 0 : dice % landings.count];
}

} // namespace warren::rabbit
