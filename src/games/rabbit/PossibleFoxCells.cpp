#include "games/rabbit/PossibleFoxCells.h"

namespace warren::rabbit {
namespace {

/// With fewer cells than this the fox's place is nearly known, and looking further ahead pays.
constexpr std::size_t fewCells = 20;
/// A fox loses sight of a rabbit that dodges, so it must guess where to push next.
constexpr double pushOdds = 0.5;

} // namespace

PossibleFoxCells::PossibleFoxCells(const FieldMap& map, Cell rabbit, int headStart)
    : map_(map), isPossible_(map.size()) {
    forEachCell(map_.size(), [&](Cell cell) {
        if (cell.distanceTo(rabbit) >= headStart && !map_.isBush(cell)) {
            isPossible_[cell] = 1;
            cells_.push_back(cell);
        }
    });
}

void PossibleFoxCells::spread() {
    const std::size_t before = cells_.size();
    for (std::size_t index = 0; index < before; ++index)
        for (const Direction step : Direction::all())
            if (const Cell cell = cells_[index] + step.delta();
                isPossible_[cell] == 0 && !map_.isBush(cell)) {
                isPossible_[cell] = 1;
                cells_.push_back(cell);
            }
}

void PossibleFoxCells::keepOnly(Cell rabbit, std::optional<Cell> fox) {
    if (fox) {
        isPossible_ = Grid<std::uint8_t>(map_.size());
        isPossible_[*fox] = 1;
        cells_ = {*fox};
        return;
    }
    isPossible_[rabbit] = 0;
    for (const Direction line : Direction::all())
        for (Cell cell = rabbit + line.delta(); !map_.isBush(cell); cell = cell + line.delta())
            isPossible_[cell] = 0;
    for (const Cell bush : map_.bushes())
        isPossible_[bush] = 0;
    std::erase_if(cells_, [&](Cell cell) { return isPossible_[cell] == 0; });
}

double PossibleFoxCells::dangerAt(Cell cell, int foxSteps) const {
    if (cells_.empty() || foxSteps == 0)
        return 0;
    const int pushes = std::min(foxSteps - 1, cells_.size() < fewCells ? 3 : 1);
    double danger = 0;
    for (int row = cell.row - 2; row <= cell.row + 2; ++row)
        for (int column = cell.column - 2; column <= cell.column + 2; ++column)
            if (const Cell fox{row, column}; map_.size().contains(fox) && isPossible_[fox] != 0)
                danger += trapOdds(cell, fox, pushes);
    return danger / static_cast<double>(cells_.size());
}

/// Returns the chance of a catch, with the fox to move and `pushes` steps to get beside the rabbit.
double PossibleFoxCells::trapOdds(Cell rabbit, Cell fox, int pushes) const {
    if (fox.distanceTo(rabbit) <= 1)
        return 1;
    if (pushes == 0 || map_.bushBeside(rabbit))
        return 0;
    double worst = 0;
    for (const Direction step : Direction::all())
        if (const Cell next = fox + step.delta();
            next.distanceTo(rabbit) == 1 && !map_.isBush(next))
            worst = std::max(worst, 1 - escapeOdds(rabbit, next, pushes - 1));
    return pushOdds * worst;
}

/// Returns the chance of escape, with the rabbit to move and the fox beside it.
double PossibleFoxCells::escapeOdds(Cell rabbit, Cell fox, int pushes) const {
    double best = 0;
    for (const Direction step : Direction::all())
        if (const Cell next = rabbit + step.delta(); best < 1 && !map_.isBush(next))
            best = std::max(best, 1 - trapOdds(next, fox, pushes));
    return best;
}

} // namespace warren::rabbit
