#pragma once

#include "platform/windows/Job.h"

namespace warren::platform {

/// Starts a program in `job`, with no window. Its output goes to the pipe named `output`, and it
/// inherits no other handles. Throws std::runtime_error.
Handle spawn(const Launch& launch, Job& job, const QString& output, const QString& scratch);

} // namespace warren::platform
