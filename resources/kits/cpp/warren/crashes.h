#pragma once

// What the kit needs of the system to report a crash: crashes_posix.h or crashes_windows.cpp.

#include <array>
#include <cstdint>

namespace warren::kit {

/// An address within each instruction that is in progress, from the innermost call; then zeros.
using Calls = std::array<std::uintptr_t, 32>;

Calls callsInProgress();
/// From now on, a crash or Warren's request to stop calls `report`, which must not return. Its
/// cause is in the words that Linux has for the signal.
void watchForCrashes(void (*report)(const Calls& calls, const char* cause));

} // namespace warren::kit
