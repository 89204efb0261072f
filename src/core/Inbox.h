#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace warren {

/// A queue that passes items to a thread which waits for them.
template <typename Item>
class Inbox {
public:
    void put(Item item) {
        const std::lock_guard lock(mutex_);
        items_.push_back(std::move(item));
        changed_.notify_one();
    }

    /// Drops the items that have not been taken yet.
    void clear() {
        const std::lock_guard lock(mutex_);
        items_.clear();
    }

    void close() {
        const std::lock_guard lock(mutex_);
        isClosed_ = true;
        changed_.notify_one();
    }

    /// Blocks until there is an item. Returns nullopt after close().
    std::optional<Item> take() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return isClosed_ || !items_.empty(); });
        if (isClosed_)
            return std::nullopt;
        std::optional<Item> item = std::move(items_.front());
        items_.pop_front();
        return item;
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    bool isClosed_ = false;
};

} // namespace warren
