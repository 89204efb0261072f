// Compiled apart from the player, since <windows.h> would take thousands of players' names.

#include "warren/crashes.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <windows.h>

namespace warren::kit {
namespace {

void (*reportCrash)(const Calls&, const char*) = nullptr;

Calls callsFrom(CONTEXT context) {
    Calls calls{};
    for (std::size_t frame = 0; frame < calls.size() && context.Rip != 0; ++frame) {
        // A return address is just past its call.
        calls[frame] = context.Rip - (frame > 0 ? 1 : 0);
        DWORD64 base = 0;
        DWORD64 unusedFrame = 0;
        void* unusedData = nullptr;
        if (auto* const function = RtlLookupFunctionEntry(context.Rip, &base, nullptr)) {
            RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context.Rip, function, &context, &unusedData,
                             &unusedFrame, nullptr);
        } else {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): a leaf has only its return address.
            context.Rip = *reinterpret_cast<const DWORD64*>(context.Rsp);
            context.Rsp += sizeof context.Rip;
        }
    }
    return calls;
}

const char* causeOf(DWORD code) {
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW:
        return "Segmentation fault";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        return "Division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_PRIV_INSTRUCTION:
    case EXCEPTION_BREAKPOINT:
        return "Illegal instruction";
    default:
        return nullptr;
    }
}

LONG WINAPI onFault(EXCEPTION_POINTERS* fault) {
    if (const char* const cause = causeOf(fault->ExceptionRecord->ExceptionCode))
        reportCrash(callsFrom(*fault->ContextRecord), cause);
    return EXCEPTION_CONTINUE_SEARCH;
}

DWORD WINAPI awaitStop(void* player) {
    FILE* const stop = std::fopen(std::getenv("WARREN_STOP"), "rb");
    if (stop == nullptr || std::fgetc(stop) == EOF)
        return 0;
    CONTEXT context{};
    context.ContextFlags = CONTEXT_FULL;
    SuspendThread(player);
    GetThreadContext(player, &context);
    const Calls calls = callsFrom(context);
    // It may hold a lock that the report needs.
    ResumeThread(player);
    reportCrash(calls, "Terminated");
    return 0;
}

} // namespace

Calls callsInProgress() {
    CONTEXT context{};
    RtlCaptureContext(&context);
    return callsFrom(context);
}

void watchForCrashes(void (*report)(const Calls&, const char*)) {
    reportCrash = report;
    // Room for the handler to report a runaway recursion.
    ULONG spareStack = 1 << 18;
    SetThreadStackGuarantee(&spareStack);
    AddVectoredExceptionHandler(1, onFault);
    std::signal(SIGABRT, [](int /*number*/) { reportCrash(callsInProgress(), "Aborted"); });
    HANDLE player =
        OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId());
    CreateThread(nullptr, 0, awaitStop, player, 0, nullptr);
}

} // namespace warren::kit
