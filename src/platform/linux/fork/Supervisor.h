#pragma once

namespace warren::platform {

/// Provides the cleanup that bubblewrap gets from namespaces. Call it between fork and exec: it
/// forks again and returns only in the child, which leads a new process group. The parent becomes
/// the group's supervisor, and adopts orphans so that they can still be measured.
///
/// When the leader ends, Warren ends or sends SIGTERM, or `scratch` outgrows its limit, the
/// supervisor kills the group, removes `scratch` and exits with the leader's status. If the
/// supervisor is killed, the kernel kills the group. This requires that no process can leave the
/// group, and that `scratch` holds no links.
///
/// Returns false, with errno set, on failure.
bool startSupervisor(const char* scratch);

} // namespace warren::platform
