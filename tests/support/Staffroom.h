#pragma once

#include "support/Desk.h"
#include "ui/class/ClassWindow.h"

namespace warren::test {

/// The teacher's window, worked as a person works it.
class Staffroom {
public:
    /// Opens it from the desk's menu.
    explicit Staffroom(const Desk& desk);

    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        auto* widget = window.findChild<Widget*>(name);
        if (widget == nullptr)
            throw std::logic_error("There is no " + name.toStdString());
        return *widget;
    }

    QString notice() const { return Notice::of(window.centralWidget()).text(); }
    const Markbook& book() const;
    /// Drops a file on it, and waits.
    void drop(const QString& path) const;
    /// Waits until nothing is being read, graded, compared or written. Throws if that never comes.
    void settle() const;
    /// Sends keys, such as "Ctrl+M", to whatever has its focus.
    void press(const QStringList& keys) const;
    void type(const QString& text) const;
    /// Clicks on the row with this name. Throws if there is none.
    void select(const QString& student) const;
    /// One column of the table, from the top.
    QStringList column(ClassTable::Column which) const;
    QString cell(const QString& student, ClassTable::Column which) const;
    /// Chooses an action that asks for a file, answers with a scratch one, and returns its path.
    QString save(const QString& action, const QString& name) const;

    const Desk& desk;
    ClassWindow& window;
};

} // namespace warren::test
