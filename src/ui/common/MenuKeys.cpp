#include "ui/common/MenuKeys.h"

#include <QKeyEvent>

namespace warren {

bool MenuKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    return press->modifiers() == Qt::ControlModifier && key >= Qt::Key_A && key <= Qt::Key_Z &&
           !QByteArray("ACVXYZ").contains(static_cast<char>(key));
}

} // namespace warren
