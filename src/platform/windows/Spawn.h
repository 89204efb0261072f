#pragma once

#include "platform/windows/Job.h"

namespace warren::platform {

/// Starts a program within a job, with no window. It prints into the pipe named `output`, and
/// inherits nothing else. Throws std::runtime_error.
Handle spawn(const Launch& launch, Job& job, const QString& output, const QString& scratch);

} // namespace warren::platform
