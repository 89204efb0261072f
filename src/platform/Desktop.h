#pragma once

#include <QObject>

#include <cstdio>
#include <functional>

namespace warren::platform {

/// Call before anything else: makes file names and printing UTF-8 whatever the locale.
void prepare();
/// The command line after the program's name.
QStringList argumentsOf(int argc, char** argv);
/// False if standard error certainly leads nowhere.
bool hasErrorOutput();
/// False if there is certainly no display to open a window on.
bool hasDisplay();
bool isTerminal(FILE* stream);
/// Tells whether the desktop asks for dark colours: soon, and at each change while `owner` lives.
/// Tells nothing if the desktop does not say, or says so only through Qt's palette.
void watchDarkPreference(QObject* owner, const std::function<void(bool)>& tell);
/// The same for whether it allows animation.
void watchMotionPreference(QObject* owner, const std::function<void(bool)>& tell);

} // namespace warren::platform
