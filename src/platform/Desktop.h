#pragma once

#include <QObject>

#include <cstdio>
#include <functional>

namespace warren::platform {

/// Call before anything else: makes file names and printing UTF-8 whatever the locale.
void prepare();
/// Returns the command-line arguments, without the program's name.
QStringList argumentsOf(int argc, char** argv);
/// Returns false if standard error is known not to be connected.
bool hasErrorOutput();
/// Returns false if there is known to be no display to open a window on.
bool hasDisplay();
bool isTerminal(FILE* stream);
/// Calls `tell` with the desktop's dark-mode preference: soon, and on each change while `owner`
/// lives. Never calls it if the desktop has no preference, or shows it only in Qt's palette.
void watchDarkPreference(QObject* owner, const std::function<void(bool)>& tell);
/// Like watchDarkPreference(), for whether the desktop allows animation.
void watchMotionPreference(QObject* owner, const std::function<void(bool)>& tell);

} // namespace warren::platform
