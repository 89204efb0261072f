#pragma once

// Reports exceptions and crashes with the student's line. Nothing catches an exception, so that
// the stack is still there to read when std::terminate is reached.

#include "warren/link.h"

#include <algorithm>
#include <csetjmp>
#include <csignal>
#include <cstring>
#include <cxxabi.h>
#include <exception>
#include <execinfo.h>
#include <map>

namespace warren::kit {

/// Where to go on after an exception has lost a game.
inline sigjmp_buf nextGame;
inline bool isInGame = false;

inline bool isStudents(const std::string& path) {
    const std::size_t folder = path.rfind("src/");
    return folder != std::string::npos && path.find("/kit/", folder) == std::string::npos &&
           path.find("/include/c++/") == std::string::npos &&
           path.find("warren-main.cpp") == std::string::npos;
}

/// The innermost line of the student's own code, as the protocol writes it.
[[gnu::noinline]] inline std::string studentsLine(bool fromSignal) {
    std::array<void*, 32> frames{};
    const int count = backtrace(frames.data(), frames.size());
    std::string command = "addr2line -i -e player";
    for (int frame = 0; frame < count; ++frame) {
        // A return address is just past its call; a signal's own address is exact.
        const auto address =
            reinterpret_cast<std::uintptr_t>(frames.at(frame)) - (fromSignal && frame == 3 ? 0 : 1);
        std::array<char, 32> text{};
        std::snprintf(text.data(), text.size(), " %lx", static_cast<unsigned long>(address));
        command += text.data();
    }
    static std::map<std::string, std::string> known;
    std::string& place = known[command];
    FILE* lines = place.empty() ? popen(command.c_str(), "r") : nullptr;
    for (std::array<char, 1024> line{};
         lines != nullptr && std::fgets(line.data(), line.size(), lines) != nullptr;) {
        const std::string text = line.data();
        const std::size_t name = text.rfind('/') + 1;
        const std::size_t colon = text.rfind(':');
        if (place.empty() && isStudents(text) && colon != std::string::npos)
            place =
                text.substr(name, colon - name) + ' ' + std::to_string(std::atoi(&text[colon + 1]));
    }
    if (lines != nullptr)
        pclose(lines);
    return place.empty() ? "- 0" : place;
}

inline void onSignal(int number) {
    const std::string place = studentsLine(true);
    reply("last " + place + " It crashed: " + strsignal(number));
    _exit(1);
}

inline void onExit() {
    reply("last " + studentsLine(false) + " It called exit() before the game was over.");
    _exit(1);
}

inline void onException() {
    std::string message = "It threw an exception.";
    bool canGoOn = isInGame;
    try {
        if (std::current_exception())
            std::rethrow_exception(std::current_exception());
        canGoOn = false;
    } catch (const std::bad_alloc&) {
        message = "It ran out of memory.";
        canGoOn = false;
    } catch (const std::exception& error) {
        message = "Exception: " + std::string(error.what()).substr(0, 400);
    } catch (...) {
    }
    std::replace(message.begin(), message.end(), '\n', ' ');
    reply((canGoOn ? "fail " : "last ") + studentsLine(false) + ' ' + message);
    if (!canGoOn)
        _exit(1);
    abi::__cxa_end_catch();
    siglongjmp(nextGame, 1);
}

inline void watchForFailures() {
    // Its own stack lets the handler report a runaway recursion.
    static std::array<char, 1 << 18> handlerStack;
    const stack_t stack{handlerStack.data(), 0, handlerStack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM})
        sigaction(number, &action, nullptr);
    std::set_terminate(onException);
    std::atexit(onExit);
}

/// Greets Warren, then calls `playGame(hello, start)` for each game.
template <typename PlayGame>
[[noreturn]] void playGames(PlayGame playGame) {
    watchForFailures();
    const Request hello = nextRequest();
    reply("ready 1");
    sigsetjmp(nextGame, 0);
    isInGame = true;
    for (;;)
        if (const Request request = nextRequest(); request.kind == Request::Start)
            playGame(hello, request);
}

} // namespace warren::kit
