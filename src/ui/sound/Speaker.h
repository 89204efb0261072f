#pragma once

#include "ui/sound/Sound.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace warren {

/// Plays the games' sounds through SDL. The library is loaded for the first sound, on another
/// thread, and the device is closed after a silence. Sound therefore costs nothing at start-up or
/// at rest. With no library or no device, a Speaker is silent and reports nothing.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker();
    ~Speaker() override;
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Plays the sound, unless quietNeededBefore() says that it is too soon at this speed.
    void play(Sound sound, double millisecondsPerMove);

Q_SIGNALS:
    /// A sound has been played. This is emitted even on a computer that has no audio device.
    void played(warren::Sound sound);

private:
    class Device;

    std::unique_ptr<Device> device_; ///< Only tasks in `thread_` use the device.
    QThreadPool thread_;
    QElapsedTimer sinceLast_;
    QTimer closer_;
};

} // namespace warren
