#pragma once

#include <cstdint>
#include <vector>

namespace warren {

/// The sounds of the games, from the most routine to the most important.
enum class Sound : std::uint8_t {
    // An ordinary move.
    Hop,
    Tile,
    Beam,
    Ask,
    // Something that the player should notice.
    Sighting,
    Field,
    Wall,
    // The end of a game.
    Catch,
    Escape,
    Demon,
};

constexpr int samplesPerSecond = 44'100;

/// Synthesises a sound, as mono samples from -1 to 1.
std::vector<float> samplesOf(Sound sound);

/// Returns the milliseconds that must pass after any sound before this one may play. Faster play
/// leaves longer gaps, so that sounds thin out as the speed slider rises.
double quietNeededBefore(Sound sound, double millisecondsPerMove);

} // namespace warren
