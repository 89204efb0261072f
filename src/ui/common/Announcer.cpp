#include "ui/common/Announcer.h"

#include <QAccessibleWidget>
#include <QLabel>

namespace warren {
namespace {

QAccessibleInterface* asNotification(const QString& /*className*/, QObject* object) {
    auto* announcer = qobject_cast<Announcer*>(object);
    return announcer != nullptr ? new QAccessibleWidget(announcer, QAccessible::Notification)
                                : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* window) : QWidget(window) {
    QAccessible::installFactory(asNotification);
    setFixedSize(0, 0);
    hide();
    delay_.setSingleShot(true);
    delay_.setInterval(120);
    connect(&delay_, &QTimer::timeout, this, &Announcer::speak);
}

void Announcer::announce(QLabel* label) {
    auto* announcer = label->window()->findChild<Announcer*>({}, Qt::FindDirectChildrenOnly);
    if (announcer == nullptr)
        announcer = new Announcer(label->window());
    if (!announcer->changed_.contains(label))
        announcer->changed_.append(label);
    announcer->delay_.start();
}

void Announcer::speak() {
    QStringList texts;
    for (const QPointer<QLabel>& label : std::exchange(changed_, {}))
        if (label != nullptr && label->isVisible() && !label->text().isEmpty())
            texts.append(QAccessible::queryAccessibleInterface(label)->text(QAccessible::Name));
    if (texts.isEmpty())
        return;
    hide();
    setAccessibleName(texts.join(' '));
    show();
}

} // namespace warren
