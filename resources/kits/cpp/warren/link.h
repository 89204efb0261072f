#pragma once

// The kit's end of the protocol: the environment names the files of its requests and replies.
// The kit is compiled with every player, so it keeps to C's library, which compiles much faster.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

// Players count on these being there.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>

namespace warren::kit {

struct Request {
    enum Kind : char { Start = 's', Turn = 't', End = 'e' };

    char kind = 0;
    std::array<std::int64_t, 16> numbers{};
    char game = 0; ///< In the first request, the first letter of the game's name.

    int operator[](int index) const { return static_cast<int>(numbers[index]); }
};

inline const bool isTraced = std::getenv("WARREN_TRACE") != nullptr;
/// Set by warren/debug.h, to add what has been drawn to the replies.
inline void (*sendDrawing)() = nullptr;
/// Whether the game names a cell by its column and then its row.
inline bool isXFirst = false;

inline std::array<char, 1 << 16> unsent;
inline std::size_t unsentLength = 0;

/// Sends the replies, after whatever has been printed.
inline void flush() {
    static const int replies = open(std::getenv("WARREN_REPLIES"), O_WRONLY);
    std::cout.flush();
    std::fflush(stdout);
    if (unsentLength > 0 && write(replies, unsent.data(), unsentLength) < 0)
        _exit(0);
    unsentLength = 0;
}

/// Adds to the replies, which are sent when the kit next waits for a request.
[[gnu::noinline]] inline void send(const char* text) {
    for (; *text != 0; ++text) {
        if (unsentLength == unsent.size())
            flush();
        unsent[unsentLength++] = *text;
    }
}

/// Ends a decision with a reply of up to three parts.
[[gnu::noinline]] inline void reply(const char* word, const char* more = "",
                                    const char* rest = "") {
    if (sendDrawing != nullptr)
        sendDrawing();
    for (const char* part : {word, *more != 0 ? " " : "", more, *rest != 0 ? " " : "", rest, "\n"})
        send(part);
}

inline char nextByte() {
    static const int requests = open(std::getenv("WARREN_REQUESTS"), O_RDONLY);
    static std::array<char, 1 << 16> input;
    static ssize_t position = 0;
    static ssize_t filled = 0;
    if (position == filled) {
        flush();
        position = 0;
        filled = read(requests, input.data(), input.size());
        if (filled <= 0)
            _exit(0);
    }
    return input[position++];
}

[[gnu::noinline]] inline Request nextRequest() {
    Request request{nextByte()};
    std::size_t count = 0;
    for (char last = 0, byte = nextByte(); byte != '\n'; last = byte, byte = nextByte()) {
        if (last == ' ' && byte >= 'a')
            request.game = byte;
        if (byte < '0' || byte > '9' || count == request.numbers.size())
            continue;
        std::int64_t number = 0;
        for (; byte >= '0' && byte <= '9'; byte = nextByte())
            number = number * 10 + (byte - '0');
        request.numbers[count++] = last == '-' ? -number : number;
        if (byte == '\n')
            break;
    }
    return request;
}

} // namespace warren::kit
