#include "ui/sound/Speaker.h"

#include "platform/System.h"

#include <QDeadlineTimer>
#include <QLibrary>

#include <SDL_audio.h>

#include <deque>
#include <mutex>
#include <span>

namespace warren {

/// The audio device, and the samples that it has still to play.
class Speaker::Device {
public:
    void add(Sound sound, const QDeadlineTimer& stale) {
        if (!open() || stale.hasExpired())
            return;
        const std::vector<float> samples = samplesOf(sound);
        const std::lock_guard lock(mutex_);
        waiting_.resize(std::max(waiting_.size(), samples.size()));
        std::ranges::transform(samples, waiting_, waiting_.begin(), std::plus());
    }

    void close() {
        // Quitting also closes the device. A device that is plugged in later is then found.
        if (std::exchange(isStarted_, false))
            function<decltype(SDL_AudioQuit)>("SDL_AudioQuit")();
        isOpen_ = false;
    }

private:
    template <typename Function>
    Function* function(const char* name) {
        return reinterpret_cast<Function*>(library_.resolve(name));
    }

    static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

    /// ALSA prints many lines about a computer that has no sound card.
    static void silenceAlsa() {
        if (const QFunctionPointer set =
                QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
            reinterpret_cast<int (*)(decltype(&ignore))>(set)(ignore);
    }

    bool open() {
        if (isStarted_ || !library_.load())
            return isOpen_;
        isStarted_ = true;
        silenceAlsa();
        SDL_AudioSpec format{};
        format.freq = samplesPerSecond;
        format.format = AUDIO_F32SYS;
        format.channels = 1;
        format.samples = 1024;
        format.callback = fill;
        format.userdata = this;
        const SDL_AudioDeviceID id =
            function<decltype(SDL_AudioInit)>("SDL_AudioInit")(nullptr) != 0
                ? 0
                : function<decltype(SDL_OpenAudioDevice)>("SDL_OpenAudioDevice")(
                      nullptr, 0, &format, nullptr, 0);
        isOpen_ = id != 0;
        if (isOpen_)
            function<decltype(SDL_PauseAudioDevice)>("SDL_PauseAudioDevice")(id, 0);
        return isOpen_;
    }

    /// SDL calls this on a thread of its own.
    static void SDLCALL fill(void* self, Uint8* buffer, int bytes) {
        Device& device = *static_cast<Device*>(self);
        const std::lock_guard lock(device.mutex_);
        for (float& sample : std::span(reinterpret_cast<float*>(buffer), bytes / sizeof(float))) {
            sample = device.waiting_.empty() ? 0 : device.waiting_.front();
            if (!device.waiting_.empty())
                device.waiting_.pop_front();
        }
    }

    // On macOS, the app has its own copy of the library.
    QLibrary library_{platform::isWindows ? "SDL2"
                      : platform::isMac   ? "@executable_path/../Frameworks/libSDL2-2.0"
                                          : "SDL2-2.0",
                      0};
    bool isStarted_ = false;
    bool isOpen_ = false;
    std::mutex mutex_;
    std::deque<float> waiting_;
};

Speaker::Speaker() : device_(std::make_unique<Device>()) {
    constexpr int silenceBeforeClosing = 4000;
    thread_.setMaxThreadCount(1);
    closer_.setSingleShot(true);
    closer_.setInterval(silenceBeforeClosing);
    connect(&closer_, &QTimer::timeout, this,
            [this] { thread_.start([this] { device_->close(); }); });
}

Speaker::~Speaker() {
    thread_.waitForDone();
    device_->close();
}

void Speaker::play(Sound sound, double millisecondsPerMove) {
    // A sound that comes long after its move is worse than none.
    constexpr int mostDelay = 500;
    if (sinceLast_.isValid() &&
        static_cast<double>(sinceLast_.elapsed()) < quietNeededBefore(sound, millisecondsPerMove))
        return;
    sinceLast_.start();
    closer_.start();
    thread_.start([this, sound, stale = QDeadlineTimer(mostDelay)] { device_->add(sound, stale); });
    Q_EMIT played(sound);
}

} // namespace warren
