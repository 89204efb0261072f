#pragma once

#include <QStringList>

namespace warren::cli {

/// Whether these arguments, the program's name left out, ask for a command and not the window.
bool wantsCommand(const QStringList& arguments);

/// Carries out the command, reports any error, and returns the exit status.
int execute(const QStringList& arguments);

/// Reports that the window cannot open, and returns the exit status.
int reportNoDisplay();

/// Reports a bad argument or file, and returns the exit status.
int reportBadInput(const QString& message);

} // namespace warren::cli
