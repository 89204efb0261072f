#pragma once

#include "core/Text.h"

#include <qt_windows.h>

#include <memory>
#include <stdexcept>

namespace warren::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// Throws std::runtime_error with the text of GetLastError(), unless `hasSucceeded`.
inline void require(bool hasSucceeded) {
    if (hasSucceeded)
        return;
    const QString words = qt_error_string(static_cast<int>(GetLastError()));
    throw std::runtime_error(
        Text::tr("Warren cannot start a program: %1").arg(words.trimmed()).toStdString());
}

/// Takes ownership of a new handle, or throws as require() does if the handle is invalid.
inline Handle opened(HANDLE handle) {
    require(handle != nullptr && handle != INVALID_HANDLE_VALUE);
    return Handle(handle);
}

} // namespace warren::platform
