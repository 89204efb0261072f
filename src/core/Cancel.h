#pragma once

#include <atomic>
#include <exception>

namespace warren {

/// Thrown by Cancel::check() to unwind cancelled work.
class Cancelled : public std::exception {};

/// A cancellation flag, by which one thread stops the work of others.
class Cancel {
public:
    /// Cancelling `parent` cancels this object too.
    explicit Cancel(const Cancel* parent = nullptr) : parent_(parent) {}

    void request() { requested_ = true; }
    bool isRequested() const {
        return requested_ || (parent_ != nullptr && parent_->isRequested());
    }
    void check() const {
        if (isRequested())
            throw Cancelled();
    }

private:
    const Cancel* parent_;
    std::atomic<bool> requested_ = false;
};

} // namespace warren
