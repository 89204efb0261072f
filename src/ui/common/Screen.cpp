#include "ui/common/Screen.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace warren {

void fitOnScreen(QWidget& window) {
    // A frame's size is unknown until its window is shown.
    constexpr QMargins frame(4, 38, 4, 4);
    // Default centring can push a tall dialog's title bar off the top of the screen.
    if (const QWidget* parent = window.parentWidget())
        window.setGeometry(window.rect().translated(parent->window()->geometry().center() -
                                                    window.rect().center()));
    const bool isPlaced = window.testAttribute(Qt::WA_Moved);
    const QScreen* screen =
        isPlaced ? QGuiApplication::screenAt(window.geometry().center()) : nullptr;
    const QRect available = (screen != nullptr ? screen : window.screen())->availableGeometry();
    // A window that its user left against an edge stays there.
    const bool isUsersChoice = isPlaced && window.parentWidget() == nullptr;
    if (window.isMaximized() || window.isFullScreen() ||
        (isUsersChoice && available.contains(window.geometry())))
        return;
    const QRect bounds = available - frame;
    const QSize size = window.size().boundedTo(bounds.size());
    if (!isPlaced) {
        window.resize(size);
        return;
    }
    const QPoint corner = window.geometry().topLeft();
    window.setGeometry(
        {{std::clamp(corner.x(), bounds.x(), bounds.x() + bounds.width() - size.width()),
          std::clamp(corner.y(), bounds.y(), bounds.y() + bounds.height() - size.height())},
         size});
}

} // namespace warren
