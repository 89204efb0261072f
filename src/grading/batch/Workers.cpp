#include "grading/batch/Workers.h"

#include <mutex>
#include <thread>
#include <vector>

namespace warren {

void runWorkers(int count, Cancel& stop, const std::function<void()>& work) {
    std::mutex mutex;
    std::exception_ptr failure;
    const auto guarded = [&] {
        try {
            work();
        } catch (const Cancelled&) {
            stop.request();
        } catch (...) {
            const std::lock_guard lock(mutex);
            failure = failure ? failure : std::current_exception();
            stop.request();
        }
    };
    std::vector<std::thread> threads;
    for (int extra = 1; extra < count; ++extra)
        threads.emplace_back(guarded);
    guarded();
    for (std::thread& thread : threads)
        thread.join();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace warren
