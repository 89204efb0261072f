#pragma once

#include "platform/windows/Handle.h"

#include <string>

namespace warren::platform {

/// Warren's end of a named pipe, which a program opens once, as a file. No method blocks.
class Pipe {
public:
    enum class Way { FromProgram, ToProgram };

    explicit Pipe(Way way);
    ~Pipe();
    Q_DISABLE_COPY_MOVE(Pipe)

    const QString& name() const { return name_; }
    /// Returns the event that is set when the pending operation completes, or null if none is.
    HANDLE event() const { return state_ == State::Busy ? event_.get() : nullptr; }
    /// Whether the program has opened its end and closed it again.
    bool isClosed() const { return state_ == State::Closed; }

    /// Appends the available bytes, without carriage returns. Returns false if there were none.
    bool read(std::string& text);
    /// Starts writing all of `text` and clears it, unless an earlier operation is still pending.
    void write(std::string& text);

private:
    enum class State { Idle, Busy, Closed };

    void begin(BOOL result);
    /// Completes the pending operation if it is done, and returns the number of bytes transferred.
    DWORD settle();

    QString name_;
    Handle pipe_;
    Handle event_;
    OVERLAPPED operation_{};
    std::string buffer_;
    State state_ = State::Idle;
};

} // namespace warren::platform
