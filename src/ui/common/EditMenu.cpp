#include "ui/common/EditMenu.h"

#include <QApplication>
#include <QKeyEvent>

namespace warren {
namespace {

bool holdsText(const QWidget* widget) {
    return widget != nullptr &&
           std::ranges::any_of(
               std::array{"QLineEdit", "QPlainTextEdit", "QTextEdit", "QAbstractSpinBox"},
               [=](const char* type) { return widget->inherits(type); });
}

} // namespace

EditMenu::EditMenu(QWidget* parent) : QMenu(parent) {
    addEntry("editUndo", tr("&Undo"), QKeySequence::Undo);
    addEntry("editRedo", tr("&Redo"), QKeySequence::Redo);
    addSeparator();
    addEntry("editCut", tr("Cu&t"), QKeySequence::Cut);
    addEntry("editCopy", tr("&Copy"), QKeySequence::Copy);
    addEntry("editPaste", tr("&Paste"), QKeySequence::Paste);
    addEntry("editSelectAll", tr("Select &All"), QKeySequence::SelectAll);
    addSeparator();
}

void EditMenu::addEntry(const char* name, const QString& text, QKeySequence::StandardKey standard) {
    // The key is only a label, because the text boxes and the pages already handle it.
    const QKeySequence key(standard);
    QAction* entry = addAction(text + '\t' + key.toString(QKeySequence::NativeText));
    entry->setObjectName(name);
    const auto focus = [this] { return parentWidget()->window()->focusWidget(); };
    connect(this, &QMenu::aboutToShow, entry,
            [=, this] { entry->setEnabled(holdsText(focus()) || actionFor(key) != nullptr); });
    connect(entry, &QAction::triggered, this, [=, this] {
        QKeyEvent press(QEvent::KeyPress, key[0].key(), key[0].keyboardModifiers());
        if (holdsText(focus()))
            QApplication::sendEvent(focus(), &press);
        else if (QAction* action = actionFor(key))
            action->trigger();
    });
}

QAction* EditMenu::actionFor(const QKeySequence& key) const {
    const auto isInUse = [](const QObject* user) {
        return user->isWidgetType() && static_cast<const QWidget*>(user)->isVisible();
    };
    for (QAction* action : parentWidget()->window()->findChildren<QAction*>())
        if (action->isEnabled() && action->shortcuts().contains(key) &&
            std::ranges::any_of(action->associatedObjects(), isInUse))
            return action;
    return nullptr;
}

} // namespace warren
