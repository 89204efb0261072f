#pragma once

#include "platform/posix/PosixSandbox.h"

namespace warren::platform {

const PosixSandbox& landlock();

} // namespace warren::platform
