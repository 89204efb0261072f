#pragma once

#include "platform/windows/Handle.h"

#include <string>

namespace warren::platform {

/// Warren's end of a named pipe, which a program opens once, as a file. No method waits.
class Pipe {
public:
    enum class Way { FromProgram, ToProgram };

    explicit Pipe(Way way);
    ~Pipe();
    Q_DISABLE_COPY_MOVE(Pipe)

    const QString& name() const { return name_; }
    /// Set when read() or write() can get further. Null if nothing is under way.
    HANDLE event() const { return state_ == State::Busy ? event_.get() : nullptr; }
    /// Whether the program has opened its end and closed it again.
    bool isClosed() const { return state_ == State::Closed; }

    /// Appends what is waiting, without the carriage returns of Windows' line ends. False if
    /// nothing was.
    bool read(std::string& text);
    /// Takes all of `text`, unless the last is still on its way.
    void write(std::string& text);

private:
    enum class State { Idle, Busy, Closed };

    void begin(BOOL result);
    /// Ends what was under way if it is done, and returns how many bytes it moved.
    DWORD settle();

    QString name_;
    Handle pipe_;
    Handle event_;
    OVERLAPPED operation_{};
    std::string buffer_;
    State state_ = State::Idle;
};

} // namespace warren::platform
