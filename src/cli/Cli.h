#pragma once

#include <QStringList>

namespace warren::cli {

/// Returns whether the arguments after the program's name ask for a command, not the window.
bool wantsCommand(const QStringList& arguments);

/// Carries out the command, reports any error, and returns the exit status.
int execute(const QStringList& arguments);

/// Reports that the window cannot open, and returns the exit status.
int reportNoDisplay();

/// Reports a bad argument or file, and returns the exit status.
int reportBadInput(const QString& message);

} // namespace warren::cli
