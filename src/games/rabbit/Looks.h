#pragma once

// Standard C++ only: the C++ player kit includes this file.

#include "games/rabbit/Direction.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace warren::rabbit {

/// The distinct directions that an animal looked along in one turn, in order, four bits each.
class Looks {
public:
    explicit Looks(std::uint32_t packed = 0) : packed_(packed) {}

    /// Parses the output of digits(), ignoring any other characters.
    static Looks fromDigits(std::string_view digits) {
        Looks looks;
        for (const char digit : digits)
            if (digit >= '0' && digit <= '7')
                looks.add(Direction(digit - '0'));
        return looks;
    }

    void add(Direction direction) {
        const auto code = static_cast<std::uint32_t>(direction.index()) + 1;
        int shift = 0;
        for (std::uint32_t rest = packed_; rest != 0; rest >>= 4, shift += 4)
            if ((rest & 15) == code)
                return;
        packed_ |= code << shift;
    }

    std::uint32_t packed() const { return packed_; }

    /// Returns each direction's index as a digit, in the order looked.
    std::string digits() const {
        std::string text;
        for (std::uint32_t rest = packed_; rest != 0; rest >>= 4)
            text += static_cast<char>('0' + (rest & 15) - 1);
        return text;
    }

private:
    std::uint32_t packed_;
};

} // namespace warren::rabbit
