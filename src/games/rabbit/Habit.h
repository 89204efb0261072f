#pragma once

#include "games/rabbit/Direction.h"

#include <array>
#include <span>

namespace warren::rabbit {

/// One way in which a simple rabbit may behave: it keeps still until it sees the fox, and then
/// takes the first of its turns that has no bush. The champion fox is never told its rabbit's
/// habit, so it keeps odds on all of them.
struct Habit {
    /// Which way round the turns are counted. `Either` tosses a coin each time.
    enum class Hand { Right, Left, Either };

    std::span<const int> turns; ///< Eighths of a circle from where the fox is: 4 is straight away.
    Hand hand;
    int share; ///< How common it is taken to be, before anything is seen.

    /// The way that `turn` leads, for a rabbit that sees the fox along `toFox`.
    constexpr Direction way(Direction toFox, int turn, bool heads) const {
        return toFox.rotate(hand == Hand::Right || (hand == Hand::Either && heads) ? turn : -turn);
    }
};

/// This leaves the fox's line and keeps out of its reach. Few rabbits that do otherwise last long.
inline constexpr std::array backAndAside{3, 5, 2, 6, 4, 1, 7};
inline constexpr std::array straightAway{4, 3, 5, 2, 6, 1, 7};
inline constexpr std::array sideways{2, 6, 3, 5, 4, 1, 7};

inline constexpr std::array habits{Habit{backAndAside, Habit::Hand::Right, 6},
                                   Habit{backAndAside, Habit::Hand::Left, 6},
                                   Habit{backAndAside, Habit::Hand::Either, 4},
                                   Habit{straightAway, Habit::Hand::Either, 1},
                                   Habit{sideways, Habit::Hand::Either, 1},
                                   Habit{{}, Habit::Hand::Right, 1}}; // It never moves.

} // namespace warren::rabbit
