#include "programs/IdeFolder.h"

#include "programs/find/Work.h"
#include "programs/languages/Language.h"
#include "support/Classes.h"
#include "support/Programs.h"
#include "support/Rabbits.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QXmlStreamReader>

namespace warren::test {

class IdeFolderTest : public QObject {
    Q_OBJECT

    /// What a language's tool says when it is run in a folder, after its exit status.
    static QString saidBy(const QString& folder, Language language, const QStringList& arguments) {
        QProcess tool;
        tool.setWorkingDirectory(folder);
        tool.setProcessChannelMode(QProcess::MergedChannels);
        // Under Wine, Java warns of what it lacks.
        const QStringList quiet(platform::isWindows && language == Language::Java ? 1 : 0,
                                "-J-XX:-PrintWarnings");
        tool.start(Toolchain::onPath(language), quiet + arguments);
        return tool.waitForFinished(120'000)
                   ? QString::number(tool.exitCode()) + tool.readAll().replace("\r", "")
                   : tool.errorString();
    }

private Q_SLOTS:
    void theFolderAloneResolvesTheApi_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("check");
        QTest::addColumn<QString>("said");
        QTest::newRow("java") << "Rabbit.java"
                              << QStringList{"-cp", "+libs/warren.jar", "Rabbit.java"} << "0";
        QTest::newRow("python") << "rabbit.py" << QStringList{"rabbit.py"}
                                << "1Only Warren can play this program: open it there, and press "
                                   "F5.\n";
        QTest::newRow("cpp") << "Rabbit.cpp"
                             << QStringList{"@compile_flags.txt", "-fsyntax-only", "Rabbit.cpp"}
                             << "0";
    }

    void theFolderAloneResolvesTheApi() {
        QFETCH(QString, file);
        QFETCH(QStringList, check);
        const QString language = QTest::currentDataTag();
        const QString folder = scratchPath("ide/" + language);
        QCOMPARE(runWarren({"new", "rabbit", "--language", language, "--into", folder}).out,
                 folder + '/' + file + '\n');
        QTEST(saidBy(folder, *languageOfFile(file), check), "said");

        int settings = 0;
        for (QDirIterator entries(folder, {"*.json", "*.xml", "*.iml"}, QDir::Files | QDir::Hidden,
                                  QDirIterator::Subdirectories);
             entries.hasNext(); ++settings) {
            const QString path = entries.next();
            QXmlStreamReader xml(textOf(path));
            while (!xml.atEnd())
                xml.readNext();
            QVERIFY2(path.endsWith("json")
                         ? QJsonDocument::fromJson(textOf(path).toUtf8()).isObject()
                         : !xml.hasError(),
                     qPrintable(path));
        }
        QVERIFY(settings > 0 && QFile::exists(folder + "/.vscode/extensions.json"));

        // Handed in whole, none of Warren's own files is taken for the student's.
        const FoundPlayer pick = findPlayerAt(folder, &catalog::game("rabbit"), Cancel());
        QCOMPARE(pick.candidates.size(), 1);
        QCOMPARE(pick.source.value_or(Source()).files.size(), 1);
    }

    void theKitJoinsAStudentsPackage() {
        const QString folder = scratchPath("ide/packaged");
        const QString text =
            "package hunt; " + animal("Person", "Debug.label(\"hi\"); return 8;", "Creature");
        QCOMPARE(writeIdeFolder(folder, catalog::game("rabbit-matuszek"), Language::Java,
                                {"mine.java", "mine.java", text}),
                 folder + "/hunt/Person.java");
        const auto kit = unzipped(folder + "/+libs/warren.jar");
        QCOMPARE(saidBy(folder, Language::Java, {"-cp", "+libs/warren.jar", "hunt/Person.java"}),
                 "0");
        QVERIFY2(unzipped(folder + "/+libs/warren.jar") == kit, "javac rewrote the kit");
    }

    void nothingOfTheStudentsIsReplaced() {
        const QString note = scratchFile("ide/own/README.TXT", "mine");
        const QStringList command{"new",    "demon",  "--language",
                                  "python", "--into", scratchPath("ide/own")};
        QCOMPARE(runWarren(command).status, 0);
        QCOMPARE(runWarren(command).status, 0);
        QCOMPARE(textOf(note), "mine");
        const QString player = scratchFile("ide/own/hunter.py", "# my work");
        const Run run = runWarren(command);
        QCOMPARE(run.status, 2);
        VERIFY_HAS(run.err, "hunter.py is already there");
        QCOMPARE(textOf(player), "# my work");
        QCOMPARE(runWarren({"new", "demon", "--language", "python", "--into", note}).status, 2);
    }
};

WARREN_TEST(IdeFolderTest)

} // namespace warren::test

#include "IdeFolderTest.moc"
