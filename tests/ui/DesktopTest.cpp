#include "core/Settings.h"
#include "support/Desk.h"
#include "ui/common/Theme.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QProcess>
#include <QProxyStyle>
#include <QScreen>
#include <QSettings>

namespace warren::test {

/// Stands in for a desktop's settings portal, whose interface fixes the capitalised names.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    enum Scheme : uint { NoPreference, Dark, Light };

    bool allowsMotion = true;

    void change(const QString& key, Scheme scheme) {
        Q_EMIT SettingChanged("org.freedesktop.appearance", key, QDBusVariant(uint(scheme)));
    }

public Q_SLOTS:
    QDBusVariant Read(const QString& group, const QString& key) const {
        if (key == "enable-animations" || key == "AnimationDurationFactor")
            return QDBusVariant(QVariant::fromValue(QDBusVariant(allowsMotion)));
        const bool isScheme = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(
            QVariant::fromValue(QDBusVariant(uint(isScheme ? Dark : NoPreference))));
    }

Q_SIGNALS:
    void SettingChanged(const QString& /*group*/, const QString& /*key*/, const QDBusVariant&);
};

/// Like KDE's under Qt 6.4, its palette is dark but leaves faint text half black.
class DarkStyle : public QProxyStyle {
public:
    using QProxyStyle::polish;
    void polish(QPalette& palette) override {
        palette = QPalette(QColor(0x2a2e32));
        palette.setColor(QPalette::PlaceholderText, QColor(0, 0, 0, 128));
    }
};

/// How the window suits the desktop that it opens on. The session bus is the test's own.
class DesktopTest : public QObject {
    Q_OBJECT

    QProcess daemon_;
    Portal portal_;

private Q_SLOTS:
    void initTestCase() {
        const QString config = scratchFile(
            "bus.conf", "<busconfig><listen>unix:tmpdir=/tmp</listen><policy context='default'>"
                        "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/>"
                        "</policy></busconfig>");
        daemon_.start("dbus-daemon", {"--config-file", config, "--print-address"});
        QVERIFY2(daemon_.waitForReadyRead(), "dbus-daemon did not start");
        const QByteArray address = daemon_.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal_,
                                   QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
    }

    void theDesktopsDarkStyleIsFollowedUnlessAThemeIsChosen() {
        const Desk desk;
        QTRY_VERIFY(theme::isDark());
        portal_.change("color-scheme", Portal::Light);
        QTRY_VERIFY(!theme::isDark());

        portal_.change("contrast", Portal::Dark);
        QTest::qWait(200);
        QVERIFY(!theme::isDark());

        desk.choose("actionLightTheme");
        portal_.change("color-scheme", Portal::Dark);
        QTest::qWait(200);
        QVERIFY(!theme::isDark());
        desk.choose("actionSystemTheme");
        QTRY_VERIFY(theme::isDark());
        portal_.change("color-scheme", Portal::NoPreference);
        QTRY_VERIFY(!theme::isDark());
    }

    void theDesktopsWishForLessMotionIsFollowedUntilTheUserChooses() {
        const Desk desk;
        const auto& motion = desk.find<QAction>("actionMotion");
        const auto change = [&](const QString& group, const QString& key, const QVariant& value) {
            Q_EMIT portal_.SettingChanged(group, key, QDBusVariant(value));
        };
        QTRY_VERIFY(theme::isDark());
        for (const auto& [group, key, still, moving] :
             {std::tuple{"org.freedesktop.appearance", "reduced-motion", QVariant(1U),
                         QVariant(0U)},
              {"org.gnome.desktop.interface", "enable-animations", false, true},
              {"org.kde.kdeglobals.KDE", "AnimationDurationFactor", "0", "0.5"}}) {
            change(group, key, still);
            QTRY_VERIFY(!motion.isChecked() && !settings::motion().get());
            change(group, key, moving);
            QTRY_VERIFY(motion.isChecked());
        }

        portal_.allowsMotion = false;
        const Desk opened;
        QTRY_VERIFY(!opened.find<QAction>("actionMotion").isChecked());
        opened.choose("actionMotion");
        QVERIFY(settings::motion().get() && !settings::desktopAllowsMotion);
        portal_.allowsMotion = true;
    }

    void everyWindowOpensWithinTheScreen() {
        const QRect screen = QGuiApplication::primaryScreen()->availableGeometry();
        for (const QRect left : {screen.adjusted(90, 90, 150, 400), screen.translated(-200, 300)}) {
            QWidget earlier;
            earlier.setGeometry(left);
            QSettings().clear();
            QSettings().setValue("window/geometry", earlier.saveGeometry());
            const MainWindow window;
            QVERIFY(screen.contains(window.geometry()));
        }
        const Desk desk;
        desk.window->move(screen.topLeft() - QPoint(100, 200));
        desk.choose("actionHelp");
        desk.choose("actionClass");
        constexpr QMargins titleBar(0, 30, 0, 0);
        for (const char* name : {"HelpWindow", "ClassWindow"}) {
            const auto& dialog = desk.find<QWidget>(name);
            QVERIFY2(screen.contains(dialog.geometry() + titleBar), name);
        }
    }

    void faintTextShowsOnASystemsDarkPalette() {
        QApplication::setStyle(new DarkStyle);
        const Desk desk;
        const QPalette palette = desk.find<QLabel>("footer").palette();
        QCOMPARE(palette.color(QPalette::Window), QColor(0x2a2e32));
        QVERIFY(palette.color(QPalette::PlaceholderText).lightness() > 128);
    }

    void cleanupTestCase() {
        daemon_.terminate();
        daemon_.waitForFinished();
    }
};

WARREN_TEST(DesktopTest)

} // namespace warren::test

#include "DesktopTest.moc"
