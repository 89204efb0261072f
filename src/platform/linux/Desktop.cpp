#include "platform/Desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace warren::platform {
namespace {

constexpr QLatin1String portalService("org.freedesktop.portal.Desktop");
constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String portalSettings("org.freedesktop.portal.Settings");
constexpr QLatin1String appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1String schemeKey("color-scheme");

} // namespace

/// Asks the desktop portal, which GNOME, KDE and others share.
class ColourSchemeWatcher final : public QObject {
    Q_OBJECT

public:
    ColourSchemeWatcher(QObject* owner, std::function<void(bool)> tell)
        : QObject(owner), tell_(std::move(tell)) {
        // The slots are found by the names of their parameters' types.
        qRegisterMetaType<QDBusVariant>();
        QDBusConnection bus = QDBusConnection::sessionBus();
        bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                    SLOT(takeChange(QString, QString, QDBusVariant)));
        QDBusMessage read =
            QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
        // A portal can take many seconds to start, and the window must not wait for it.
        bus.callWithCallback(read << QString(appearanceGroup) << QString(schemeKey), this,
                             SLOT(take(QDBusVariant)));
    }

private Q_SLOTS:
    void take(const QDBusVariant& scheme) {
        constexpr uint prefersDark = 1;
        // Read wraps its answer twice, and SettingChanged once.
        QVariant value = scheme.variant();
        if (value.canConvert<QDBusVariant>())
            value = value.value<QDBusVariant>().variant();
        tell_(value.toUInt() == prefersDark);
    }

    void takeChange(const QString& group, const QString& key, const QDBusVariant& value) {
        if (group == appearanceGroup && key == schemeKey)
            take(value);
    }

private:
    std::function<void(bool)> tell_;
};

void watchDarkPreference(QObject* owner, const std::function<void(bool)>& tell) {
    new ColourSchemeWatcher(owner, tell);
}

} // namespace warren::platform

#include "Desktop.moc"
