#pragma once

#include <QColor>
#include <QFont>

class QObject;

namespace warren::theme {

enum class Choice { System, Light, Dark };

/// Keeps Choice::System in step with the desktop's dark style for as long as `owner` lives.
void followDesktop(QObject* owner);
void apply(Choice choice);
/// Whether the palette in use, the system's or our own, is a dark one.
bool isDark();
/// Whichever of the two colours suits the palette in use.
QColor pick(QRgb onLight, QRgb onDark);

/// Warren's green, under white text.
QColor accent();
/// The desktop's font, `scale` times as large.
QFont font(double scale, bool isBold = false);

} // namespace warren::theme
