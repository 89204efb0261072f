#include "platform/Desktop.h"

#include <QSettings>

namespace warren::platform {

/// File names and terminals are always UTF-8 on macOS.
void prepare() {
    // A file, unlike the system's preferences, can be kept when it is damaged.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    // Warren's themes are palettes, which the style of macOS partly ignores.
    if (qEnvironmentVariableIsEmpty("QT_STYLE_OVERRIDE"))
        qputenv("QT_STYLE_OVERRIDE", "Fusion");
}

bool hasDisplay() {
    return true;
}

/// Qt's palette follows the appearance of macOS.
void watchDarkPreference(QObject* /*owner*/, const std::function<void(bool)>& /*tell*/) {}

/// Only AppKit has the preference, so on macOS Warren's own setting decides.
void watchMotionPreference(QObject* /*owner*/, const std::function<void(bool)>& /*tell*/) {}

} // namespace warren::platform
