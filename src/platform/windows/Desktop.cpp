#include "platform/Desktop.h"

#include "platform/windows/Handle.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QTimer>
#include <QWinEventNotifier>

namespace warren::platform {
namespace {

/// Follows "Choose your default app mode" in Windows' settings.
class AppModeWatcher final : public QObject {
public:
    AppModeWatcher(QObject* owner, HKEY key, std::function<void(bool)> tell)
        : QObject(owner), key_(key), tell_(std::move(tell)) {
        connect(&notifier_, &QWinEventNotifier::activated, this, &AppModeWatcher::read);
        QTimer::singleShot(0, this, &AppModeWatcher::read);
    }
    ~AppModeWatcher() override { RegCloseKey(key_); }
    Q_DISABLE_COPY_MOVE(AppModeWatcher)

private:
    void read() {
        RegNotifyChangeKeyValue(key_, FALSE, REG_NOTIFY_CHANGE_LAST_SET, changed_.get(), TRUE);
        DWORD isLight = 0;
        DWORD size = sizeof isLight;
        if (RegGetValueW(key_, nullptr, L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &isLight,
                         &size) == ERROR_SUCCESS)
            tell_(isLight == 0);
    }

    HKEY key_;
    std::function<void(bool)> tell_;
    Handle changed_{CreateEventW(nullptr, FALSE, FALSE, nullptr)};
    QWinEventNotifier notifier_{changed_.get()};
};

/// Follows "Animation effects" in Windows' settings.
class AnimationWatcher final : public QObject, public QAbstractNativeEventFilter {
public:
    AnimationWatcher(QObject* owner, std::function<void(bool)> tell)
        : QObject(owner), tell_(std::move(tell)) {
        QCoreApplication::instance()->installNativeEventFilter(this);
        QTimer::singleShot(0, this, &AnimationWatcher::read);
    }

    bool nativeEventFilter(const QByteArray& /*kind*/, void* event, qintptr* /*result*/) override {
        if (static_cast<const MSG*>(event)->message == WM_SETTINGCHANGE)
            read();
        return false;
    }

private:
    void read() {
        if (BOOL isOn = TRUE;
            SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &isOn, 0) != FALSE)
            tell_(isOn != FALSE);
    }

    std::function<void(bool)> tell_;
};

} // namespace

void watchMotionPreference(QObject* owner, const std::function<void(bool)>& tell) {
    new AnimationWatcher(owner, tell);
}

void watchDarkPreference(QObject* owner, const std::function<void(bool)>& tell) {
    HKEY key = nullptr;
    if (RegOpenKeyExW(HKEY_CURRENT_USER,
                      LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)", 0,
                      KEY_READ, &key) == ERROR_SUCCESS)
        new AppModeWatcher(owner, key, tell);
}

} // namespace warren::platform
