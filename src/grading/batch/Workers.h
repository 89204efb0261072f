#pragma once

#include "core/Cancel.h"

#include <functional>

namespace warren {

/// Runs `work` on `count` threads and waits for them all. If one throws, `stop` is requested
/// and the first exception is thrown here; Cancelled alone is not passed on.
void runWorkers(int count, Cancel& stop, const std::function<void()>& work);

} // namespace warren
