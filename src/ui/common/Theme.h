#pragma once

#include <QColor>

namespace warren::theme {

enum class Choice { System, Light, Dark };

void apply(Choice choice);
/// Whether the palette in use, the system's or our own, is a dark one.
bool isDark();
/// Whichever of the two colours suits the palette in use.
QColor pick(QRgb onLight, QRgb onDark);

} // namespace warren::theme
