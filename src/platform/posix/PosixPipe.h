#pragma once

#include <QtGlobal>

#include <array>
#include <string>

namespace warren::platform {

/// A pipe whose ends close on exec, and whose descriptors are above 4, so that setting up a
/// program's descriptors 0 to 4 cannot overwrite them.
class PosixPipe {
public:
    /// Throws std::system_error.
    PosixPipe();
    ~PosixPipe();
    Q_DISABLE_COPY_MOVE(PosixPipe)

    int reader() const { return ends_[0]; }
    int writer() const { return ends_[1]; }
    void closeWriter();
    /// Appends the available bytes to `text`. Returns false at the end of the stream.
    bool readInto(std::string& text) const;

private:
    std::array<int, 2> ends_{};
};

} // namespace warren::platform
