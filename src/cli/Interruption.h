#pragma once

#include "core/Cancel.h"

namespace warren::cli {

/// While an Interruption lives, Ctrl+C or a request to terminate cancels the work instead of ending
/// the process, so that the command can save and clean up. A second signal ends the process at
/// once. Only one Interruption may live at a time.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption(Interruption&&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    Interruption& operator=(Interruption&&) = delete;

    const Cancel& cancel() const { return cancel_; }

private:
    Cancel cancel_;
};

} // namespace warren::cli
