#ifdef __SANITIZE_THREAD__

#include <cstdarg>
#include <vector>

using ChildMain = int (*)(void*);
extern "C" int realClone(ChildMain, void*, int, void*, ...) __asm__("__clone");
extern "C" int unwatchedClone(ChildMain, void*, int, void*, ...) __asm__("clone");

/// QProcess starts a child that borrows its parent's memory until it runs its program. The
/// sanitizer would take that for a fork, and stop watching the parent's thread. The child gets a
/// stack with room for the sanitizer's calls.
int unwatchedClone(ChildMain childMain, void* /*stack*/, int flags, void* argument, ...) {
    std::va_list more;
    va_start(more, argument);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    std::vector<char> stack(1 << 20);
    return realClone(childMain, stack.data() + stack.size(), flags, argument, descriptor);
}

#endif
