#pragma once

#include <QObject>

namespace warren {

/// Keeps text boxes from taking the menus' shortcuts, as X11's do Ctrl+E and Ctrl+K. They keep
/// the keys that every desktop edits with. Install it as the application's event filter.
class MenuKeys final : public QObject {
public:
    using QObject::QObject;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace warren
