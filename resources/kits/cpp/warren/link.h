#pragma once

// The kit's end of the protocol: the environment names the files of its requests and replies.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <iostream>
#include <string>
#include <unistd.h>

namespace warren::kit {

struct Request {
    enum Kind : char { Start = 's', Turn = 't', End = 'e' };

    char kind = 0;
    std::array<std::int64_t, 16> numbers{};

    int operator[](int index) const { return static_cast<int>(numbers.at(index)); }
};

inline Request nextRequest() {
    static FILE* const requests = std::fopen(std::getenv("WARREN_REQUESTS"), "rb");
    std::array<char, 512> line{};
    if (std::fgets(line.data(), line.size(), requests) == nullptr)
        _exit(0);
    Request request{line[0]};
    std::size_t count = 0;
    for (char* at = line.data(); *at != 0 && count < request.numbers.size(); ++at)
        if (*at == '-' || (*at >= '0' && *at <= '9'))
            request.numbers.at(count++) = std::strtoll(at, &at, 10);
    return request;
}

/// Sends a reply, after whatever has been printed.
inline void reply(const std::string& text) {
    std::cout.flush();
    const std::string line = text + '\n';
    static const int replies = open(std::getenv("WARREN_REPLIES"), O_WRONLY);
    if (write(replies, line.data(), line.size()) < 0)
        _exit(0);
}

} // namespace warren::kit
