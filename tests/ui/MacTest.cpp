#include "platform/ToolFolders.h"
#include "support/Staffroom.h"
#include "ui/common/MacKeys.h"

#include <QDir>
#include <QFileOpenEvent>
#include <QStandardPaths>

namespace warren::test {

/// Tests, on any system, the parts of Warren's behaviour on a Mac that need no Mac.
class MacTest : public QObject {
    Q_OBJECT

    /// Returns the shortcuts of a window that a Mac's keyboard lacks, that macOS keeps, or that
    /// clash.
    static QStringList unusableKeysOf(const QList<QAction*>& actions) {
        static const QRegularExpression unusable(
            R"(F\d|Home|End|Del$|Pg|^Alt\+|^Ctrl\+(H|M|Space|Tab|Alt\+[HDM])$)");
        QStringList found;
        QSet<QString> seen;
        for (const QAction* action : actions) {
            const QString key = action->shortcut().toString();
            if (!action->shortcut().isEmpty() &&
                (key.isEmpty() || key.contains(unusable) || seen.contains(key)))
                found << action->objectName() + ' ' + key;
            seen.insert(key);
        }
        return found;
    }

private Q_SLOTS:
    void everyCommandHasKeysThatAMacCanPress() {
        MacKeys keys;
        QCoreApplication::installTranslator(&keys);
        const Desk desk;
        desk.window->open("rabbit:22x22:1");
        desk.choose("actionNewPython");
        QList<QAction*> entries = desk.menuEntries();
        QVERIFY(entries.contains(&desk.find<QAction>("actionOverBack")));
        QCOMPARE(unusableKeysOf(entries), QStringList());
        QCOMPARE(desk.find<QAction>("actionBuild").shortcut(), QKeySequence("Ctrl+Return"));
        QCOMPARE(desk.find<QAction>("actionToEnd").shortcut(),
                 QKeySequence("Ctrl+Alt+Shift+Right"));
        QVERIFY(!desk.find<QAbstractButton>("build").text().contains("F5"));
        QCOMPARE(desk.find<QAction>("actionOptions").menuRole(), QAction::PreferencesRole);
        QCOMPARE(unusableKeysOf(
                     Staffroom(desk).window.findChildren<QAction*>(Qt::FindDirectChildrenOnly)),
                 QStringList());
    }

    void messagesNameTheMacsKeys() {
        const auto native = [](const char* key) {
            return QKeySequence(key).toString(QKeySequence::NativeText);
        };
        QCOMPARE(
            MacKeys::inText("Press F5, Shift+F2 or Ctrl+H. UTF8, F100 and Ctrl+C stay."),
            QString("Press %1, %2 or %3. UTF8, F100 and Ctrl+C stay.")
                .arg(native("Ctrl+Return"), native("Ctrl+Alt+Shift+N"), native("Ctrl+Meta+H")));
    }

    void aFileFromTheFinderOpens() {
        const Desk desk;
        QFileOpenEvent event(sourcePath("tests/data/pillars.puzzle"));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QTRY_VERIFY(desk.window->windowTitle().contains("Force Field"));
    }

    void applesStubsAreNeverRunAndTheNewestRealToolIsFound() {
        NOT_ON_WINDOWS("A Mac's PATH has colons.");
        const QString root = scratchPath("mac");
        const QString machines = "/Library/Java/JavaVirtualMachines/";
        const QString pythons = "/Library/Frameworks/Python.framework/Versions/";
        const QStringList wanted{machines + "temurin-21.jdk/Contents/Home/bin/javac",
                                 pythons + "3.13/bin/python3",
                                 "/Library/Developer/CommandLineTools/usr/bin/c++"};
        for (const QString& tool :
             wanted + QStringList{machines + "adoptopenjdk-8.jdk/Contents/Home/bin/javac",
                                  pythons + "3.9/bin/python3",
                                  "/Library/Developer/CommandLineTools/usr/bin/python3"})
            QFile::setPermissions(scratchFile("mac" + tool, ""),
                                  QFile::ReadOwner | QFile::ExeOwner);
        QProcessEnvironment finder;
        finder.insert("PATH", "/usr/bin:/usr/bin/:/usr/sbin");
        finder.insert("HOME", root + "/Users/me");
        for (const QString& tool : wanted)
            QCOMPARE(QStandardPaths::findExecutable(tool.section('/', -1),
                                                    platform::macToolFolders(finder, root)),
                     root + tool);
    }
};

WARREN_TEST(MacTest)

} // namespace warren::test

#include "MacTest.moc"
