#pragma once

#include <QObject>

namespace warren {

/// An application event filter that stops text boxes from taking menu shortcuts, such as Ctrl+E and
/// Ctrl+K on X11. Text boxes keep Ctrl+A, C, V, X, Y and Z.
class MenuKeys final : public QObject {
public:
    using QObject::QObject;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace warren
