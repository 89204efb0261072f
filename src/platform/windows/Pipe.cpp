#include "platform/windows/Pipe.h"

#include <QUuid>

#include <algorithm>
#include <iterator>

namespace warren::platform {
namespace {

constexpr DWORD pipeSize = 65536;

} // namespace

Pipe::Pipe(Way way)
    : name_(R"(\\.\pipe\warren-)" + QUuid::createUuid().toString(QUuid::Id128)),
      pipe_(opened(CreateNamedPipeW(
          qUtf16Printable(name_),
          (way == Way::FromProgram ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) |
              FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
          PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, pipeSize, pipeSize, 0, nullptr))),
      event_(opened(CreateEventW(nullptr, TRUE, FALSE, nullptr))),
      buffer_(way == Way::FromProgram ? pipeSize : 0, '\0') {
    operation_.hEvent = event_.get();
    begin(ConnectNamedPipe(pipe_.get(), &operation_));
}

Pipe::~Pipe() {
    // Until an operation has ended, Windows may write into this object.
    if (DWORD count = 0; state_ == State::Busy) {
        CancelIoEx(pipe_.get(), &operation_);
        GetOverlappedResult(pipe_.get(), &operation_, &count, TRUE);
    }
}

void Pipe::begin(BOOL result) {
    state_ = result != FALSE || GetLastError() == ERROR_IO_PENDING ? State::Busy : State::Closed;
}

DWORD Pipe::settle() {
    DWORD count = 0;
    if (state_ == State::Busy && HasOverlappedIoCompleted(&operation_))
        state_ = GetOverlappedResult(pipe_.get(), &operation_, &count, FALSE) != FALSE
                     ? State::Idle
                     : State::Closed;
    return count;
}

bool Pipe::read(std::string& text) {
    bool hasRead = false;
    // Up to three operations complete: the program's connection, the pending read (which ends at
    // the first write), and a read that empties the pipe.
    for (int round = 0; round < 3; ++round) {
        const DWORD count = settle();
        if (state_ != State::Idle)
            break;
        hasRead = hasRead || count > 0;
        std::remove_copy(buffer_.data(), buffer_.data() + count, std::back_inserter(text), '\r');
        begin(ReadFile(pipe_.get(), buffer_.data(), pipeSize, nullptr, &operation_));
    }
    return hasRead;
}

void Pipe::write(std::string& text) {
    settle();
    if (state_ != State::Idle || text.empty())
        return;
    buffer_ = std::exchange(text, {});
    begin(WriteFile(pipe_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr,
                    &operation_));
    settle();
}

} // namespace warren::platform
