#include "ui/sound/Sound.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace warren {
namespace {

/// A note that slides from one pitch to another while it fades. Times are in seconds.
struct Tone {
    double start;
    double length;
    double fromHertz;
    double toHertz;
    double volume;
    double overtone = 0; ///< The share of the third harmonic, which makes the note buzz.
};

std::vector<Tone> tonesOf(Sound sound) {
    switch (sound) {
    case Sound::Hop:
        return {{0, 0.08, 330, 520, 0.10}};
    case Sound::Tile:
        return {{0, 0.05, 220, 150, 0.12, 0.2}};
    case Sound::Beam:
        return {{0, 0.14, 440, 1100, 0.07}};
    case Sound::Ask:
        return {{0, 0.04, 300, 240, 0.11, 0.3}, {0.07, 0.04, 300, 240, 0.11, 0.3}};
    case Sound::Sighting:
        return {{0, 0.08, 784, 784, 0.10}, {0.08, 0.14, 1109, 1109, 0.10}};
    case Sound::Field:
        return {{0, 0.22, 196, 392, 0.09, 0.5}, {0, 0.22, 199, 398, 0.07, 0.5}};
    case Sound::Wall:
        return {{0, 0.12, 130, 70, 0.20, 0.4}};
    case Sound::Catch:
        return {{0, 0.14, 392, 370, 0.13, 0.2},
                {0.13, 0.14, 330, 311, 0.13, 0.2},
                {0.26, 0.30, 262, 196, 0.13, 0.2}};
    case Sound::Escape:
        return {{0, 0.16, 523, 523, 0.10},
                {0.09, 0.16, 659, 659, 0.10},
                {0.18, 0.16, 784, 784, 0.10},
                {0.27, 0.30, 1047, 1047, 0.10}};
    case Sound::Demon:
        break;
    }
    return {
        {0, 0.40, 98, 73, 0.13, 0.6}, {0, 0.40, 104, 78, 0.10, 0.6}, {0.28, 0.30, 587, 880, 0.08}};
}

} // namespace

std::vector<float> samplesOf(Sound sound) {
    // A note that started at full volume would click.
    constexpr double attack = 0.005;
    std::vector<float> samples;
    for (const Tone& tone : tonesOf(sound)) {
        const auto first = static_cast<std::size_t>(tone.start * samplesPerSecond);
        const auto count = static_cast<std::size_t>(tone.length * samplesPerSecond);
        samples.resize(std::max(samples.size(), first + count));
        double phase = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const double part = static_cast<double>(index) / static_cast<double>(count);
            phase += 2 * std::numbers::pi * std::lerp(tone.fromHertz, tone.toHertz, part) /
                     samplesPerSecond;
            const double loudness =
                std::min(1.0, part * tone.length / attack) * (1 - part) * (1 - part);
            samples[first + index] +=
                static_cast<float>(tone.volume * loudness *
                                   std::lerp(std::sin(phase), std::sin(3 * phase), tone.overtone));
        }
    }
    return samples;
}

double quietNeededBefore(Sound sound, double millisecondsPerMove) {
    constexpr double fastestInFull = 200;
    if (sound >= Sound::Catch || millisecondsPerMove >= fastestInFull)
        return 0;
    const double gap = fastestInFull * fastestInFull / millisecondsPerMove;
    return sound >= Sound::Sighting ? gap / 4 : gap;
}

} // namespace warren
