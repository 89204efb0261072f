#include "platform/posix/PosixPipe.h"

#include "platform/posix/Child.h"

#include <fcntl.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace warren::platform {

PosixPipe::PosixPipe() {
    if (pipe(ends_.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "pipe");
    for (int& end : ends_)
        close(std::exchange(end, fcntl(end, F_DUPFD_CLOEXEC, channelDescriptors)));
    if (ends_[0] < 0 || ends_[1] < 0) {
        close(std::max(ends_[0], ends_[1]));
        throw std::system_error(EMFILE, std::generic_category(), "pipe");
    }
}

PosixPipe::~PosixPipe() {
    close(ends_[0]);
    closeWriter();
}

void PosixPipe::closeWriter() {
    if (ends_[1] >= 0)
        close(std::exchange(ends_[1], -1));
}

bool PosixPipe::readInto(std::string& text) const {
    // The buffer is as large as the pipe, so that one read empties the pipe.
    thread_local std::array<char, 65536> buffer;
    const ssize_t count = read(reader(), buffer.data(), buffer.size());
    if (count > 0)
        text.append(buffer.data(), static_cast<std::size_t>(count));
    return count != 0;
}

} // namespace warren::platform
