#pragma once

#include <cerrno>
#include <sys/wait.h>

namespace warren::platform {

/// A program inherits only descriptors 0 to 2 and the two of its channel.
constexpr int channelDescriptors = 5;

/// Reaps a child, and returns its exit status: 128 + N for signal N.
inline int waitForExit(pid_t child) {
    int status = 0;
    while (wait4(child, &status, 0, nullptr) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

} // namespace warren::platform
