#include "core/Files.h"
#include "support/Desk.h"
#include "support/Rabbits.h"
#include "ui/common/Store.h"

#include <QStringEncoder>

namespace warren::test {

/// No text that a person typed or saved is replaced without a copy and a word.
class EditorFilesTest : public QObject {
    Q_OBJECT

    static CodeEditor& editorOf(const Desk& desk) { return desk.find<CodeEditor>("editor"); }
    static QByteArray bytesOf(const QString& path) { return readFile(path, megabyte); }

    static void openAndType(const Desk& desk, const QString& path, const QString& text) {
        desk.window->open(path);
        editorOf(desk).moveCursor(QTextCursor::End);
        QTest::keyClicks(&editorOf(desk), text);
    }

    static QString newRabbit() {
        static int count = 0;
        return scratchFile(QString("work%1/rabbit.py").arg(++count), pythonRabbit("pass"));
    }

private Q_SLOTS:
    void anOldDraftNeverReplacesANewerFile() {
        const QString path = newRabbit();
        const QByteArray newer = pythonRabbit("pass # newer");
        {
            const Desk desk;
            openAndType(desk, path, "#typed");
            writeFile(path, newer);
            desk.window->close();
        }
        const Desk desk(Desk::Memory::Kept);
        QTRY_VERIFY(desk.notice().contains("rabbit.py.copy"));
        desk.choose("actionBuild");
        QCOMPARE(bytesOf(path), newer);
        QCOMPARE(bytesOf(path + ".copy"), pythonRabbit("pass") + "#typed");
    }

    void aDraftOfTheFirstReleaseComesBackUnlessItsFileIsNewer() {
        for (const int fileIsNewerBy : {-60, 60}) {
            const Desk desk;
            const QString path = newRabbit();
            writeFileAndFolder(store::pathOf("drafts/" + store::digestOf(path.toUtf8()) + ".txt"),
                               "# draft");
            QFile file(path);
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(QDateTime::currentDateTime().addSecs(fileIsNewerBy),
                                     QFile::FileModificationTime));
            desk.window->open(path);
            QCOMPARE(fileIsNewerBy < 0 ? editorOf(desk).text() : textOf(path + ".copy"), "# draft");
        }
    }

    void twoWindowsFollowEachOthersEdits() {
        const QString path = newRabbit();
        const Desk first;
        openAndType(first, path, "#first");
        QTRY_VERIFY(textOf(path).endsWith("#first"));
        const Desk other(Desk::Memory::Kept);
        openAndType(other, path, "#second");
        QTRY_VERIFY(editorOf(first).text().endsWith("#first#second"));
        QVERIFY(!QFile::exists(path + ".copy"));
    }

    void eitherSideOfAClashIsKept() {
        for (const bool takesOutside : {false, true}) {
            const Desk desk;
            const QString path = newRabbit();
            openAndType(desk, path, "#typed");
            writeFile(path, pythonRabbit("pass #outside"));
            QTRY_VERIFY(desk.notice().contains("changed outside"));
            takesOutside ? desk.click("offer") : desk.choose("actionBuild");
            QTRY_VERIFY(desk.notice().contains("rabbit.py.copy"));
            VERIFY_HAS(textOf(path), takesOutside ? "#outside" : "#typed");
            VERIFY_HAS(textOf(path + ".copy"), takesOutside ? "#typed" : "#outside");
        }
    }

    void savingChangesOnlyWhatWasTyped_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("added");
        QTest::addColumn<bool>("isCopied");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& added,
                            bool isCopied) { QTest::newRow(name) << before << added << isCopied; };
        row("CRLF", "# é\r\nx = 1\r\n", "y\r\n", false);
        row("CR", "x = 1\r", "y\r", false);
        row("mixed", "a\r\n\nb\r\n\r\nc\n", "y\r\n", false);
        row("a byte-order mark", "\xEF\xBB\xBFx\n", "y\n", false);
        row("UTF-16", QByteArray("\xFF\xFEx\0\r\0\n\0", 8), QByteArray("y\0\r\0\n\0", 6), false);
        row("Windows-1251", "# \xCA\xF0\xEE\xEB\xE8\xEA \x81\x90\xA0\r\n", "y\r\n", true);
    }

    void savingChangesOnlyWhatWasTyped() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, added);
        QFETCH(bool, isCopied);
        const Desk desk;
        const QString path = newRabbit();
        writeFile(path, before);
        openAndType(desk, path, "y\r");
        desk.choose("actionBuild");
        QCOMPARE(bytesOf(path), before + added);
        QCOMPARE(QFile::exists(path + ".copy"), isCopied);
        if (isCopied) {
            QCOMPARE(bytesOf(path + ".copy"), before);
            QTRY_VERIFY(desk.notice().contains("not saved as Unicode"));
            editorOf(desk).insertPlainText("#李");
            desk.choose("actionBuild");
            VERIFY_HAS(textOf(path), "#李");
        }
    }
};

WARREN_TEST(EditorFilesTest)

} // namespace warren::test

#include "EditorFilesTest.moc"
