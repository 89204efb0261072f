#pragma once

namespace warren::platform {

/// Does without namespaces what they do for bubblewrap. Call it between fork and exec: it forks
/// again, and returns only in the new process, which leads a process group. The old one stays as
/// the group's keeper, and adopts its orphans so that they can still be measured.
///
/// The keeper kills the group, removes the folder `scratch` and exits with the leader's status
/// when the leader ends, when Warren ends or sends SIGTERM, or when the folder outgrows its limit.
/// If the keeper itself is killed, the kernel kills the group. All this holds only if no process
/// can leave the group, and if the folder holds only files, none of which can be hidden or deleted.
///
/// False, with errno set, on failure.
bool startKeeper(const char* scratch);

} // namespace warren::platform
