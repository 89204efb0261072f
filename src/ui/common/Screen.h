#pragma once

class QWidget;

namespace warren {

/// Shrinks and moves a window that is about to be shown, if it would run off its screen.
/// One with a parent is centred on it first.
void fitOnScreen(QWidget& window);

} // namespace warren
