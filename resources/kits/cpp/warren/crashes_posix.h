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

#ifdef __APPLE__
inline void onSignal(int number, siginfo_t* /*info*/, void* context) {
    // backtrace() cannot leave the handler's own stack, so this starts from the saved registers.
    const auto& registers = static_cast<ucontext_t*>(context)->uc_mcontext->__ss;
#ifdef __aarch64__
    Calls calls{registers.__pc, registers.__lr - 1};
    const std::uintptr_t top = registers.__fp;
#else
    Calls calls{registers.__rip, registers.__rip};
    const std::uintptr_t top = registers.__rbp;
#endif
    std::array<void*, Calls().size() - 2> frames{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the register holds a pointer.
    const int count = backtrace_from_fp(reinterpret_cast<void*>(top), frames.data(), frames.size());
    for (int frame = 0; frame < count; ++frame)
        calls[frame + 2] = reinterpret_cast<std::uintptr_t>(frames[frame]) - 1;
    // The compiler's checks all end in the same trap, and macOS words its signals in its own way.
    reportCrash(calls, number == SIGTRAP || number == SIGILL
                           ? "Division by zero, or an index that is out of range"
                       : number == SIGTERM ? "Terminated"
                       : number == SIGABRT ? "Aborted"
                                           : "Segmentation fault");
}
#else
inline void onSignal(int number, siginfo_t* /*info*/, void* /*context*/) {
    // After callsInProgress(), this and the system's own frame comes the signal's exact address.
    constexpr int interrupted = 3;
    Calls calls = callsInProgress();
    ++calls[interrupted];
    reportCrash(calls, number == SIGFPE ? "Division by zero" : strsignal(number));
}
#endif

inline void watchForCrashes(void (*report)(const Calls&, const char*)) {
    reportCrash = report;
    // Its own stack lets the handler report a runaway recursion.
    static std::array<char, 1 << 18> handlerStack;
    stack_t stack{};
    stack.ss_sp = handlerStack.data();
    stack.ss_size = handlerStack.size();
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_ONSTACK | SA_SIGINFO;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM})
        sigaction(number, &action, nullptr);
}

} // namespace warren::kit
