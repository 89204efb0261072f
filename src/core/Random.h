#pragma once

// Standard C++ only: the C++ player kit includes this file.

#include <cstdint>
#include <stdexcept>

namespace warren {

using Seed = std::uint64_t;
constexpr Seed maxSeed = (Seed{1} << 48) - 1;

/// The generator specified for java.util.Random, so that a seed is the same board everywhere.
class Random {
public:
    /// A bound from 1 to 256, prepared so that a draw takes two multiplications and no division.
    class Bound {
    public:
        explicit Bound(int bound)
            : range_(static_cast<std::uint32_t>(bound)),
              fairBelow_(0x8000'0000U - 0x8000'0000U % range_),
              // The top 40 bits of the product are the fraction that is scaled to the range: of
              // 2^31 for a power of two, as in Java, and otherwise of the range itself.
              factor_(((range_ & (range_ - 1)) == 0 ? std::uint64_t{1} << 9
                                                    : (std::uint64_t{1} << 40) / range_ + 1)
                      << 24) {}

    private:
        friend class Random;

        std::uint32_t range_;
        std::uint32_t fairBelow_;
        std::uint64_t factor_;
    };

    explicit Random(Seed seed = 0) : state_((seed ^ multiplier) & maxSeed) {}

    /// Returns the seed of a new generator that would continue this one's sequence.
    Seed continuation() const { return state_ ^ multiplier; }

    /// A number from 0 up to, but not including, `bound`, which must be positive.
    int nextInt(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        if ((range & (range - 1)) == 0)
            return static_cast<int>((std::uint64_t{range} * next31()) >> 31);
        for (;;) {
            const std::uint32_t bits = next31();
            const std::uint32_t value = bits % range;
            if (bits - value + (range - 1) <= INT32_MAX)
                return static_cast<int>(value);
        }
    }

    /// Returns the same number as nextInt(int), but faster.
    int nextInt(const Bound& bound) {
        std::uint32_t bits = next31();
        while (bits >= bound.fairBelow_)
            [[unlikely]] bits = next31();
        return static_cast<int>((((bits * bound.factor_) >> 24) * bound.range_) >> 40);
    }

    /// A number from `min` to `max`, both included.
    int randomInt(int min, int max) {
        const std::int64_t count = std::int64_t{max} - min + 1;
        if (count < 1 || count > INT32_MAX)
            throw std::invalid_argument("randomInt(min, max) needs min <= max");
        return min + nextInt(static_cast<int>(count));
    }

private:
    static constexpr std::uint64_t multiplier = 0x5DEECE66D;

    std::uint32_t next31() {
        state_ = (state_ * multiplier + 0xB) & maxSeed;
        return static_cast<std::uint32_t>(state_ >> 17);
    }

    std::uint64_t state_;
};

/// Returns the low 48 bits of output `index` (from 0) of SplitMix64, started at `start`.
/// Consecutive seeds would not do, because the generator's first draws from them are alike.
constexpr Seed mixedSeed(Seed start, std::int64_t index) {
    std::uint64_t z = start + (static_cast<std::uint64_t>(index) + 1) * 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return (z ^ (z >> 31)) & maxSeed;
}

} // namespace warren
