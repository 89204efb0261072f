#pragma once

#include "core/Text.h"

#include <stdexcept>

namespace warren {

/// A bad argument or file. The message is a sentence for the user that names the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
    InputError(int line, const QString& cause)
        : InputError(Text::tr("Line %1: %2").arg(QString::number(line), cause)) {}

    QString message() const { return QString::fromUtf8(what()); }
    /// Returns a copy whose message starts with the file's name.
    InputError in(const QString& file) const { return InputError(file + ": " + message()); }
};

} // namespace warren
