#pragma once

#include <QObject>

#include <cstdio>
#include <functional>

namespace warren::platform {

/// Call before anything else: makes file names UTF-8 whatever the locale.
void prepare();
/// False if there is certainly no display to open a window on.
bool hasDisplay();
bool isTerminal(FILE* stream);
/// Tells whether the desktop asks for dark colours: soon, and at each change while `owner` lives.
/// Tells nothing if the desktop does not say, or says so only through Qt's palette.
void watchDarkPreference(QObject* owner, const std::function<void(bool)>& tell);

} // namespace warren::platform
