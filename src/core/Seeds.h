#pragma once

#include "core/Random.h"

/// How a batch's seed decides its games, and a game's seed decides its players' random numbers.
///
/// A seed above maxSeed is private: whatever comes from it passes through a one-way hash, so a
/// program cannot work back from its random numbers to the board, nor a student from one game to
/// the others. Any other seed follows the courses' own generator, and so gives their totals.
namespace warren {

/// The largest whole number that every reader of JSON keeps exactly.
constexpr Seed largestSeed = (Seed{1} << 53) - 1;

constexpr bool isPrivate(Seed seed) {
    return seed > maxSeed;
}

/// Returns a new random seed that is short enough to read out to someone.
Seed freshSeed();
/// Returns a new private seed, to mark a class on.
Seed freshPrivateSeed();

/// Returns the seed of game `index` (from 0) of a batch. A private batch has private games.
Seed seedOfGame(Seed batch, std::int64_t index);
/// Returns a player's generator, which is fixed by the game's seed but separate from the board's.
Random playersGenerator(Seed game);
/// Returns the generator of the animal that, in its course, goes on drawing from `boards`, the
/// generator that laid out the field. In a private game the animal gets an unrelated generator.
Random continuedGenerator(Seed game, const Random& boards);

} // namespace warren
