#pragma once

#include <QColor>
#include <QFont>

class QObject;

namespace warren::theme {

enum class Choice { System, Light, Dark };

/// Keeps Choice::System in step with the desktop's dark style for as long as `owner` lives.
void followDesktop(QObject* owner);
void apply(Choice choice);
bool isDark();
QColor pick(QRgb onLight, QRgb onDark);

/// Returns Warren's green, which is dark enough to go behind white text.
QColor accent();
/// Returns the application's font, taken as at least 13 pixels, enlarged by `scale`.
QFont font(double scale, bool isBold = false);

} // namespace warren::theme
