#pragma once

#include <atomic>
#include <exception>

namespace warren {

/// Thrown out of work that was told to stop.
class Cancelled : public std::exception {};

/// Lets one thread stop the work of others.
class Cancel {
public:
    /// It also counts as requested whenever `parent` is.
    explicit Cancel(const Cancel* parent = nullptr) : parent_(parent) {}

    void request() { requested_ = true; }
    bool isRequested() const {
        return requested_ || (parent_ != nullptr && parent_->isRequested());
    }
    /// Throws Cancelled if it has been requested.
    void check() const {
        if (isRequested())
            throw Cancelled();
    }

private:
    const Cancel* parent_;
    std::atomic<bool> requested_ = false;
};

} // namespace warren
