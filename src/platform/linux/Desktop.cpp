#include "platform/Desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QSet>

#include <memory>

namespace warren::platform {
namespace {

constexpr QLatin1String portalService("org.freedesktop.portal.Desktop");
constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String portalSettings("org.freedesktop.portal.Settings");
constexpr QLatin1String appearanceGroup("org.freedesktop.appearance");

} // namespace

/// Follows one setting of the desktop portal, which GNOME, KDE and others share.
class PortalWatcher final : public QObject {
    Q_OBJECT

public:
    PortalWatcher(QObject* owner, QString group, QString key,
                  std::function<void(const QVariant&)> tell)
        : QObject(owner), group_(std::move(group)), key_(std::move(key)), tell_(std::move(tell)) {
        // The slots are found by the names of their parameters' types.
        qRegisterMetaType<QDBusVariant>();
        QDBusConnection bus = QDBusConnection::sessionBus();
        bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                    SLOT(takeChange(QString, QString, QDBusVariant)));
        QDBusMessage read =
            QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
        // A portal can take many seconds to start, and the window must not wait for it.
        bus.callWithCallback(read << group_ << key_, this, SLOT(take(QDBusVariant)));
    }

private Q_SLOTS:
    void take(const QDBusVariant& answer) {
        // Read wraps its answer twice, and SettingChanged once.
        QVariant value = answer.variant();
        if (value.canConvert<QDBusVariant>())
            value = value.value<QDBusVariant>().variant();
        tell_(value);
    }

    void takeChange(const QString& group, const QString& key, const QDBusVariant& value) {
        if (group == group_ && key == key_)
            take(value);
    }

private:
    QString group_;
    QString key_;
    std::function<void(const QVariant&)> tell_;
};

void watchDarkPreference(QObject* owner, const std::function<void(bool)>& tell) {
    constexpr uint prefersDark = 1;
    new PortalWatcher(owner, appearanceGroup, "color-scheme",
                      [tell](const QVariant& value) { tell(value.toUInt() == prefersDark); });
}

void watchMotionPreference(QObject* owner, const std::function<void(bool)>& tell) {
    // The standard setting is recent, so GNOME's and KDE's own settings are watched too.
    const auto against = std::make_shared<QSet<QString>>();
    const auto follow = [&](const QString& group, const QString& key, double still) {
        new PortalWatcher(owner, group, key, [=](const QVariant& value) {
            if (value.toDouble() == still)
                against->insert(key);
            else
                against->remove(key);
            tell(against->isEmpty());
        });
    };
    follow(appearanceGroup, "reduced-motion", 1);
    follow("org.gnome.desktop.interface", "enable-animations", 0);
    follow("org.kde.kdeglobals.KDE", "AnimationDurationFactor", 0);
}

} // namespace warren::platform

#include "Desktop.moc"
