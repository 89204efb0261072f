#pragma once

#include <QString>

namespace warren::platform {

/// A way to keep a program from the user's files, the network and other programs.
/// Each lasts as long as Warren does, and any thread may use it.
class Sandbox {
public:
    /// The best that works on this machine; null if none does. The first call takes a moment.
    static const Sandbox* best();
    /// Why best() is null, as a clause for a message.
    static QString whyNone();

    Sandbox() = default;
    virtual ~Sandbox() = default;
    Q_DISABLE_COPY_MOVE(Sandbox)

    virtual QString name() const = 0;
    /// What it keeps a program from, as sentences for the user.
    virtual QString promise() const = 0;
};

} // namespace warren::platform
