#pragma once

#include <QMenu>

namespace warren {

/// The usual Edit menu. Its entries act on the text box that has the focus.
class EditMenu : public QMenu {
    Q_OBJECT

public:
    explicit EditMenu(QWidget* parent = nullptr);

private:
    void addEntry(const char* name, const QString& text, QKeySequence::StandardKey standard);
    /// Returns the window's own enabled action for this key, such as undoing a move, or null.
    QAction* actionFor(const QKeySequence& key) const;
};

} // namespace warren
