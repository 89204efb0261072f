#pragma once

#include "core/InputError.h"
#include "platform/Sandbox.h"

namespace warren {

/// Guards code that the user did not write. Throws InputError if the code is to be `confined` and
/// nothing on this computer can confine it. The message starts with `whose`, as in "Submissions",
/// and ends with `remedy`, which says how to give the go-ahead.
inline void requireConfinement(bool confined, const QString& whose, const QString& remedy) {
    if (confined && platform::Sandbox::best() == nullptr)
        throw InputError(Text::tr("%1 cannot be confined: %2. To run the code anyway, with your "
                                  "own access to files and the network, %3.")
                             .arg(whose, platform::Sandbox::whyNone(), remedy));
}

} // namespace warren
