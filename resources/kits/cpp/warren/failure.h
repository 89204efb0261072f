#pragma once

// Reports exceptions and crashes with the student's line. Nothing catches an exception, so that
// the stack is still there to read when std::terminate is reached.

#include "warren/crashes.h"
#include "warren/link.h"

#ifndef _WIN32
#include "warren/crashes_posix.h"
#endif

#include <csetjmp>
#include <cxxabi.h>
#include <exception>

namespace warren::kit {

using Words = std::array<char, 1024>;

#ifdef __APPLE__
/// Marks the address at which macOS has loaded the program.
extern const char executableHeader asm("__mh_execute_header");
#endif

/// Where to go on after an exception has lost a game.
inline std::jmp_buf nextRequestPoint;
inline bool isInGame = false;

inline bool isStudents(const char* path) {
    const char* folder = nullptr;
    for (const char* at = std::strstr(path, "src/"); at != nullptr;
         at = std::strstr(at + 1, "src/"))
        folder = at;
    for (const char* library :
         {"/include/c++/", "warren-main.cpp", "mingw-w64-", "libstdc++-v3", "/libgcc/"})
        if (std::strstr(path, library) != nullptr)
            return false;
    return folder != nullptr && std::strstr(folder, "/kit/") == nullptr;
}

/// The first of the student's lines that a command prints, as the protocol writes it.
inline void readPlace(const char* command, Words& place) {
    std::snprintf(place.data(), place.size(), "- 0");
    FILE* const lines = popen(command, "r");
    if (lines == nullptr)
        return;
    for (Words line{}; std::fgets(line.data(), line.size(), lines) != nullptr;) {
        const char* const colon = std::strrchr(line.data(), ':');
        if (place[0] == '-' && colon != nullptr && isStudents(line.data())) {
            const char* const name = std::strrchr(line.data(), '/') + 1;
            std::snprintf(place.data(), place.size(), "%.*s %d", static_cast<int>(colon - name),
                          name, std::atoi(colon + 1));
        }
    }
    pclose(lines);
}

/// The innermost line of the student's own code.
[[gnu::noinline]] inline const char* studentsLine(const Calls& calls = callsInProgress()) {
#ifdef _WIN32
    Words command{"addr2line -i -e player.exe"};
#elif defined(__APPLE__)
    Words command{};
    std::snprintf(command.data(), command.size(), "atos -i -fullPath -o player -l %p 2>/dev/null",
                  static_cast<const void*>(&executableHeader));
#else
    Words command{"addr2line -i -e player"};
#endif
    for (const unsigned long long address : calls)
        std::snprintf(&command[std::strlen(command.data())], 20, " 0x%llx", address);
    // Asking takes as long as a hundred games, and a program tends to fail in the same few ways.
    static std::array<std::array<Words, 2>, 64> known;
    static std::size_t asked = 0;
    for (auto& [question, place] : known)
        if (std::strcmp(question.data(), command.data()) == 0)
            return place.data();
    auto& [question, place] = known[asked++ % known.size()];
    question = command;
    readPlace(command.data(), place);
    return place.data();
}

[[noreturn]] inline void lastWords(const char* place, const char* message) {
    reply("last", place, message);
    flush();
    _exit(1);
}

inline void onCrash(const Calls& calls, const char* cause) {
    Words message{};
    std::snprintf(message.data(), message.size(), "It crashed: %s", cause);
    lastWords(studentsLine(calls), message.data());
}

inline void onExit() {
    lastWords(studentsLine(), "It called exit() before the game was over.");
}

#ifdef __GLIBCXX__
/// The linker sends the standard library's failed checks here.
[[noreturn, gnu::used]] inline void
onFailedCheck(const char* file, int line, const char* function,
              const char* condition) asm("__wrap__ZSt21__glibcxx_assert_failPKciS0_S0_");

inline void onFailedCheck(const char* /*file*/, int /*line*/, const char* function,
                          const char* condition) {
    const auto has = [](const char* text, const char* part) {
        return text != nullptr && std::strstr(text, part) != nullptr;
    };
    Words message{};
    std::snprintf(message.data(), message.size(), "%s (the library's check %s failed).",
                  has(function, "operator[]") ? "It used an index that is out of range"
                  : has(condition, "empty()") ? "It took an item from an empty container"
                                              : "It misused the standard library",
                  condition != nullptr ? condition : "");
    lastWords(studentsLine(), message.data());
}
#endif

inline void onException() {
    Words message{"It threw an exception."};
    bool canGoOn = isInGame;
    try {
        if (std::current_exception())
            std::rethrow_exception(std::current_exception());
        canGoOn = false;
    } catch (const std::bad_alloc&) {
        message = {"It ran out of memory."};
        canGoOn = false;
    } catch (const std::exception& error) {
        std::snprintf(message.data(), message.size(), "Exception: %.400s", error.what());
    } catch (...) {
    }
    for (char& letter : message)
        letter = letter == '\n' ? ' ' : letter;
    if (!canGoOn)
        lastWords(studentsLine(), message.data());
    reply("fail", studentsLine(), message.data());
    abi::__cxa_end_catch();
    std::longjmp(nextRequestPoint, 1);
}

inline void watchForFailures() {
    watchForCrashes(onCrash);
    std::set_terminate(onException);
    std::atexit(onExit);
}

/// Greets Warren, then calls `serve(hello, request)` for each request that it does not itself read.
template <typename Serve>
[[noreturn]] void serveRequests(const char* capacity, Serve serve) {
    watchForFailures();
    const Request hello = nextRequest();
    send("ready ");
    send(capacity);
    send("\n");
    setjmp(nextRequestPoint);
    isInGame = true;
    for (;;)
        serve(hello, nextRequest());
}

} // namespace warren::kit
