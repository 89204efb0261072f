#pragma once

#include "platform/Process.h"
#include "platform/Sandbox.h"

namespace warren::platform {

/// What a Process needs of any Sandbox on Linux.
class LinuxSandbox : public Sandbox {
public:
    /// The command that runs `launch` confined.
    virtual QStringList commandFor(const Launch& launch) const = 0;
    /// How many processes of the sandbox's own come before the program's.
    virtual int ownProcesses() const = 0;
};

} // namespace warren::platform
