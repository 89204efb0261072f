#pragma once

#include "games/rabbit/Player.h"

namespace warren::rabbit {

enum class Rules { Burch, Matuszek };

/// How a hunt starts. Under both sets of rules the cells are counted Burch's way: a ring of
/// bushes is part of the field, and row 0 is in the south.
struct Field {
    Rules rules = Rules::Burch;
    Grid<Ground> ground;
    std::vector<Cell> bushes; ///< Those inside the ring, in the order placed.
    Cell rabbit;
    Cell fox;
    Direction foxHeading;
    Random foxRandom;
    Random rabbitRandom;

    /// A field of `size`, ring included, with nothing inside the ring.
    Field(Rules rules, Size size);

    /// The field of a seed. `size` is counted as `rules` count it.
    static Field deal(Rules rules, Size size, Seed seed);

    /// Makes this the field of another seed, in the same memory.
    void redeal(Seed seed);

    /// How near to the rabbit the fox may start on a dealt field of `size`, ring included.
    static int headStart(Rules rules, Size size);

    /// A size as these rules count it, with its ring.
    static Size withRing(Rules rules, Size size) {
        return rules == Rules::Burch ? size : Size{size.rows + 2, size.columns + 2};
    }

    void plant(Cell cell);
    Size size() const { return ground.size(); }
    bool isBush(Cell cell) const { return ground[cell] == Ground::Bush; }
    bool isOnRing(Cell cell) const;
    /// The number of steps from `cell` to the first bush that way.
    int reach(Cell cell, Direction direction) const;
    /// `cell` as these rules count it, for showing to people.
    Cell shown(Cell cell) const;
};

} // namespace warren::rabbit
