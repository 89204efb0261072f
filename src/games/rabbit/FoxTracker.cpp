#include "games/rabbit/FoxTracker.h"

namespace warren::rabbit {
namespace {

constexpr float negligibleOdds = 2e-5F;
/// On a huge field, a fox from farther than this arrives long after the rabbit is safe.
constexpr int trackingRange = 24;
constexpr std::array<int, 8> burchTurns{0, 1, -1, 2, 3, 4, 5, 6};

} // namespace

void FoxTracker::update(Cell rabbit, std::optional<Cell> fox, bool isFirstTurn) {
    slots_.resize(static_cast<std::size_t>(map_.size().area()) * Direction::NUM_DIRECTIONS);
    next_.clear();
    if (isFirstTurn)
        scatter(rabbit, Field::headStart(rules_, map_.size()), rules_ == Rules::Burch);
    for (FoxHypothesis guess : guesses_) {
        if (map_.isBush(guess.cell))
            continue;
        if (chases(guess, rabbit))
            add(guess);
        else
            wander(guess);
    }
    keepOnly(rabbit, fox);
    if (!guesses_.empty())
        return;

    // Every guess was wrong, so start again from what is in sight.
    wasSurprised_ = true;
    next_.clear();
    if (fox)
        for (const Direction facing : Direction::all())
            add({*fox, facing, -1, 1});
    else
        scatter(rabbit, 2, false);
    keepOnly(rabbit, fox);
}

void FoxTracker::scatter(Cell rabbit, int nearest, bool facingNorth) {
    forEachCell(map_.size(), [&](Cell cell) {
        const int distance = cell.distanceTo(rabbit);
        if (distance >= nearest && distance <= trackingRange && !map_.isBush(cell))
            for (int facing = 0; facing < (facingNorth ? 1 : Direction::NUM_DIRECTIONS); ++facing)
                add({cell, Direction(facing), -1, 1});
    });
}

bool FoxTracker::isInSight(Cell fox, Cell rabbit) const {
    const auto line = lineBetween(rabbit, fox);
    return line && map_.isClear(rabbit, *line, fox);
}

bool FoxTracker::chases(FoxHypothesis& fox, Cell rabbit) const {
    if (isInSight(fox.cell, rabbit)) {
        fox.facing = *lineBetween(fox.cell, rabbit);
        fox.chase = fox.cell.distanceTo(rabbit);
    }
    if (fox.chase <= 0)
        return false;
    --fox.chase;
    fox.cell = fox.cell + fox.facing.delta();
    return true;
}

/// Adds the guess that the fox steps `way`, and leaves `fox` with the odds that a bush stopped it.
/// Returns true if those odds are negligible.
bool FoxTracker::tryStep(FoxHypothesis& fox, Direction way, Direction facing) {
    const Cell cell = fox.cell + way.delta();
    if (map_.isBush(cell))
        return false;
    const float stopped = map_[cell] == FieldMap::Mark::Unknown ? fox.odds * FieldMap::bushOdds : 0;
    add({cell, facing, -1, fox.odds - stopped});
    fox.odds = stopped;
    return stopped < negligibleOdds;
}

void FoxTracker::wander(FoxHypothesis fox) {
    if (rules_ == Rules::Burch) {
        for (const int turn : burchTurns)
            if (tryStep(fox, fox.facing.rotate(turn), fox.facing.rotate(turn)))
                return;
    } else if (fox.chase == 0) {
        for (const Direction heading : Direction::all())
            wanderAtRandom({fox.cell, heading, -1, fox.odds / Direction::NUM_DIRECTIONS}, true);
    } else {
        wanderAtRandom(fox, true);
    }
}

void FoxTracker::wanderAtRandom(FoxHypothesis fox, bool mayRedraw) {
    if (!mayRedraw) {
        for (int turn = 0; turn < Direction::NUM_DIRECTIONS; ++turn)
            if (tryStep(fox, fox.facing.rotate(turn), fox.facing.rotate(turn)))
                return;
        return;
    }
    for (const int turn : {0, 1, -1})
        if (tryStep(fox, fox.facing.rotate(turn), fox.facing))
            return;
    for (const Direction heading : Direction::all())
        wanderAtRandom({fox.cell, heading, -1, fox.odds / Direction::NUM_DIRECTIONS}, false);
}

void FoxTracker::add(const FoxHypothesis& guess) {
    const int key =
        map_.size().indexOf(guess.cell) * Direction::NUM_DIRECTIONS + guess.facing.index();
    // A slot left from an earlier turn points at some other guess, so it needs no clearing.
    const auto slot = static_cast<std::size_t>(slots_[key]);
    if (slot < next_.size() && next_[slot].cell == guess.cell &&
        next_[slot].facing == guess.facing && next_[slot].chase == guess.chase) {
        next_[slot].odds += guess.odds;
        return;
    }
    slots_[key] = static_cast<int>(next_.size());
    next_.push_back(guess);
}

void FoxTracker::keepOnly(Cell rabbit, std::optional<Cell> fox) {
    std::erase_if(next_, [&](const FoxHypothesis& guess) {
        return fox ? guess.cell != *fox : guess.cell == rabbit || isInSight(guess.cell, rabbit);
    });
    float total = 0;
    for (const FoxHypothesis& guess : next_)
        total += guess.odds;
    for (FoxHypothesis& guess : next_)
        guess.odds /= total;
    std::erase_if(next_,
                  [](const FoxHypothesis& guess) { return guess.odds < negligibleOdds / 16; });
    std::swap(guesses_, next_);
}

FoxHypothesis FoxTracker::likeliestMove(FoxHypothesis fox, Cell rabbit) const {
    if (chases(fox, rabbit))
        return fox;
    // Where Matuszek's fox would pick a heading by chance, fear the worst.
    if (rules_ == Rules::Matuszek && fox.chase == 0) {
        const Cell gap = rabbit - fox.cell;
        fox.facing = *lineBetween({}, {std::clamp(gap.row, -1, 1), std::clamp(gap.column, -1, 1)});
    }
    for (const int turn : burchTurns) {
        const Direction way = fox.facing.rotate(turn);
        if (!map_.isBush(fox.cell + way.delta()))
            return {fox.cell + way.delta(), way, -1, fox.odds};
    }
    return fox;
}

} // namespace warren::rabbit
