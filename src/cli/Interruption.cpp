#include "cli/Interruption.h"

#include <csignal>
#include <initializer_list>

namespace warren::cli {
namespace {

/// A signal handler can reach nothing but a static variable.
std::atomic<Cancel*>& cancelledBySignal() {
    static std::atomic<Cancel*> cancel = nullptr;
    return cancel;
}

void setHandler(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM})
        static_cast<void>(std::signal(number, handler));
}

void takeSignal(int /*number*/) {
    setHandler(SIG_DFL);
    if (Cancel* cancel = cancelledBySignal())
        cancel->request();
}

} // namespace

Interruption::Interruption() {
    cancelledBySignal() = &cancel_;
    setHandler(takeSignal);
}

Interruption::~Interruption() {
    setHandler(SIG_DFL);
    cancelledBySignal() = nullptr;
}

} // namespace warren::cli
