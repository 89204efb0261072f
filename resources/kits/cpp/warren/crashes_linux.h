#pragma once

#include "warren/crashes.h"

#include <csignal>
#include <cstring>
#include <execinfo.h>

namespace warren::kit {

[[gnu::noinline]] inline Calls callsInProgress() {
    std::array<void*, Calls().size()> frames{};
    const int count = backtrace(frames.data(), frames.size());
    Calls calls{};
    // A return address is just past its call.
    for (int frame = 0; frame < count; ++frame)
        calls[frame] = reinterpret_cast<std::uintptr_t>(frames[frame]) - 1;
    return calls;
}

inline void (*reportCrash)(const Calls&, const char*) = nullptr;

inline void onSignal(int number) {
    // After callsInProgress(), this and the system's own frame comes the signal's exact address.
    constexpr int interrupted = 3;
    Calls calls = callsInProgress();
    ++calls[interrupted];
    reportCrash(calls, number == SIGFPE ? "Division by zero" : strsignal(number));
}

inline void watchForCrashes(void (*report)(const Calls&, const char*)) {
    reportCrash = report;
    // Its own stack lets the handler report a runaway recursion.
    static std::array<char, 1 << 18> handlerStack;
    const stack_t stack{handlerStack.data(), 0, handlerStack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM})
        sigaction(number, &action, nullptr);
}

} // namespace warren::kit
