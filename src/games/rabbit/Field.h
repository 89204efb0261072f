#pragma once

#include "games/rabbit/Player.h"

namespace warren::rabbit {

enum class Rules { Burch, Matuszek };

/// The starting state of a hunt. Both rule sets use Burch's coordinates: the surrounding ring of
/// bushes is part of the field, and row 0 is in the south.
struct Field {
    Rules rules = Rules::Burch;
    Grid<Ground> ground;
    std::vector<Cell> bushes; ///< The bushes inside the ring, in the order placed.
    Cell rabbit;
    Cell fox;
    Direction foxHeading;
    Random foxRandom;
    Random rabbitRandom;

    /// Creates a field that is empty inside the ring. `size` includes the ring.
    Field(Rules rules, Size size);

    /// Generates the field for a seed. `size` includes the ring only under Burch's rules.
    static Field deal(Rules rules, Size size, Seed seed);

    /// Regenerates the field for another seed, without allocating.
    void redeal(Seed seed);

    /// Returns the fox's minimum starting distance on a generated field. `size` includes the ring.
    static int headStart(Rules rules, Size size);

    /// Converts a size as `rules` count it to a size that includes the ring.
    static Size withRing(Rules rules, Size size) {
        return rules == Rules::Burch ? size : Size{size.rows + 2, size.columns + 2};
    }

    void plant(Cell cell);
    Size size() const { return ground.size(); }
    bool isBush(Cell cell) const { return ground[cell] == Ground::Bush; }
    bool isOnRing(Cell cell) const;
    /// Returns the number of steps from `cell` to the first bush in `direction`.
    int reach(Cell cell, Direction direction) const;
    /// Converts `cell` to the rule set's own coordinates, for display.
    Cell shown(Cell cell) const;
};

} // namespace warren::rabbit
