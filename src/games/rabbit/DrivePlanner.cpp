#include "games/rabbit/DrivePlanner.h"

namespace warren::rabbit {
namespace {

constexpr int beamWidth = 4;

/// A rabbit that is still free is worth most in a corner, and less with each cell of room.
int promiseOf(Cell rabbit, Size size) {
    const int rows = std::min(rabbit.row - 1, size.rows - 2 - rabbit.row);
    const int columns = std::min(rabbit.column - 1, size.columns - 2 - rabbit.column);
    const auto [toHedge, alongHedge] = std::minmax(rows, columns);
    return toHedge < 0 ? 0 : 60'000 / (100 + 50 * toHedge + 2 * alongHedge);
}

/// A catch is worth more than any promise, and a little more for coming soon.
int prizeAfter(std::size_t steps) {
    return 1'100'000 - 10'000 * static_cast<int>(steps);
}

} // namespace

DrivePlanner::DrivePlanner(const FieldMap& chart)
    : map_(chart), promise_(chart.size()),
      grip_(static_cast<std::size_t>(std::max(chart.size().rows, chart.size().columns))) {
    forEachCell(chart.size(), [&](Cell cell) { promise_[cell] = promiseOf(cell, chart.size()); });
    // Half fades quickly. If it faded slowly, the fox would dither in the middle, near to them all.
    int fading = 500;
    for (std::size_t distance = 2; distance < grip_.size(); ++distance) {
        grip_[distance] = 500 + fading;
        fading = fading * 3 / 4;
    }
}

std::vector<Direction> DrivePlanner::plan(Cell fox, std::vector<RabbitHypothesis> phantoms,
                                          int steps) const {
    std::vector<Drive> drives{{fox, {}, std::move(phantoms)}};
    for (int step = 0; step < steps; ++step)
        drives = bestExtensions(drives);
    return drives.empty() ? std::vector<Direction>() : drives.front().way;
}

/// The best come first. No two end on one cell, or the beam would fill with near copies.
std::vector<DrivePlanner::Drive>
DrivePlanner::bestExtensions(const std::vector<Drive>& drives) const {
    struct Option {
        const Drive* drive;
        Direction step;
        int worth;
    };
    std::vector<Option> options;
    options.reserve(drives.size() * Direction::NUM_DIRECTIONS);
    for (const Drive& drive : drives)
        for (const Direction step : Direction::all())
            if (isWorthTrying(drive, step))
                options.push_back({&drive, step, worthAfter(drive, step)});
    std::stable_sort(options.begin(), options.end(), [](const Option& one, const Option& other) {
        return one.worth > other.worth;
    });

    std::vector<Drive> best;
    best.reserve(beamWidth);
    for (const Option& option : options) {
        const Cell end = option.drive->fox + option.step.delta();
        if (std::none_of(best.begin(), best.end(),
                         [&](const Drive& kept) { return kept.fox == end; }))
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

/// What extended() would be worth, without the cost of making it.
int DrivePlanner::worthAfter(const Drive& drive, Direction step) const {
    const Cell fox = drive.fox + step.delta();
    const int prize = prizeAfter(drive.way.size());
    int worth = drive.bag;
    for (const RabbitHypothesis& phantom : drive.phantoms) {
        const Cell cell = dodged(phantom, fox);
        const int distance = cell.distanceTo(fox);
        worth += phantom.weight * (distance <= 1 ? prize : promise_[cell] * grip_[distance]);
    }
    return worth;
}

DrivePlanner::Drive DrivePlanner::extended(const Drive& drive, Direction step) const {
    Drive next{drive.fox + step.delta(), drive.way, {}, drive.bag};
    next.way.push_back(step);
    next.phantoms.reserve(drive.phantoms.size());
    for (const RabbitHypothesis& phantom : drive.phantoms) {
        const Cell cell = dodged(phantom, next.fox);
        if (cell.distanceTo(next.fox) <= 1)
            next.bag += phantom.weight * prizeAfter(drive.way.size());
        else
            next.phantoms.push_back({cell, phantom.habit, phantom.weight});
    }
    return next;
}

/// Where `rabbit` is after its turn, with the fox on `fox`.
inline Cell DrivePlanner::dodged(const RabbitHypothesis& rabbit, Cell fox) const {
    const Decision toFox = lineBetween(rabbit.cell, fox);
    if (!toFox || !map_.isClear(rabbit.cell, *toFox, fox))
        return rabbit.cell;
    const Landings landings = landingsOf(rabbit.habit, map_, rabbit.cell, fox);
    // Any dice will do that fall the same way each time that a step is tried.
    const int dice = 5 * rabbit.cell.row + 3 * rabbit.cell.column + fox.row;
    return landings.cells[landings.count == 1 ? 0 : dice % landings.count];
}

} // namespace warren::rabbit
