#pragma once

class QWidget;

namespace warren {

/// Centres a window on its parent, if any, then shrinks and moves the window to fit its screen.
/// Call this before showing the window.
void fitOnScreen(QWidget& window);

} // namespace warren
