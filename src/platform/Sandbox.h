#pragma once

#include <QString>

namespace warren::platform {

/// A mechanism that isolates a program from the user's files, the network and other programs.
/// Instances live until Warren exits, and any thread may use them.
class Sandbox {
public:
    /// Returns the best sandbox that works on this machine, or null. The first call is slow.
    static const Sandbox* best();
    /// Returns why best() is null, as a clause for a message.
    static QString whyNone();

    Sandbox() = default;
    virtual ~Sandbox() = default;
    Q_DISABLE_COPY_MOVE(Sandbox)

    virtual QString name() const = 0;
    /// Describes the protection to the user, in whole sentences.
    virtual QString promise() const = 0;
};

} // namespace warren::platform
