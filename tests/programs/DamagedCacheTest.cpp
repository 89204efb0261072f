#include "core/Files.h"
#include "support/Classes.h"
#include "support/Programs.h"
#include "support/Rabbits.h"

#include <QDirIterator>

namespace warren::test {

class DamagedCacheTest : public QObject {
    Q_OBJECT

    static constexpr auto hunt = "rabbit:9x9:1";

    static QStringList filesNamed(const QString& folder, const QStringList& names) {
        QStringList paths;
        for (QDirIterator files(folder, names, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths.append(files.next());
        return paths;
    }

    static QString buildOf(const ComputerPlayer& player) { return player.program()->launch.folder; }

private Q_SLOTS:
    void aClassKeepsItsMarksWhenItsBuildsAreCut() {
        const QString cache = scratchPath("cut cache");
        const QString work = folderOf({{"ann.java", javaRabbit("")},
                                       {"bob.py", pythonRabbit("pass")},
                                       {"cy.cpp", cppRabbit("")}});
        const auto graded = [&] {
            return gradeClass("rabbit", work, {}, {"XDG_CACHE_HOME=" + cache}).json();
        };
        const QJsonObject sound = graded();
        QCOMPARE(column(sound, "status"), QStringList(3, "ok"));
        const QStringList built =
            filesNamed(cache, {"Rabbit.class", "warren_player.py", "player", "player.exe"});
        QCOMPARE(built.size(), 3);
        for (const QString& path : built)
            QVERIFY(QFile::resize(path, 0));
        QVERIFY(QDir(cache + "/warren/grades").removeRecursively());
        QCOMPARE(graded(), sound);
    }

    void onlyADamagedBuildIsMadeAgain() {
        const QByteArray source = pythonRabbit("pass # damaged in turn");
        const auto player = [&] { return programFor(hunt, "rabbit.py", source); };
        const QString build = buildOf(player());
        const QString own = build + "/src/warren_player.py";
        const QDateTime made = QDateTime::currentDateTime().addDays(-1);
        {
            QFile file(own);
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(file.setFileTime(made, QFileDevice::FileModificationTime));
        }
        player();
        QCOMPARE(QFileInfo(own).lastModified(), made);

        const QList<std::function<void()>> damages{
            [&] { QFile::remove(own); },
            [&] { writeFile(own, QByteArray(source).replace("pass #", "1/00 #")); },
            [&] { writeFile(build + "/random.py", "1 / 0"); },
            [&] { QDir(build + "/warren").removeRecursively(); },
            [&] { QFile::remove(build + "/.checksum"); }};
        for (const auto& damage : damages) {
            damage();
            QVERIFY(!player().play(catalog::boardNamed(hunt)).fault);
            QCOMPARE(readFile(own, megabyte), source);
            QVERIFY(!QFile::exists(build + "/random.py"));
        }
    }

    void theSharedLibraryIsMadeAgainToo() {
        const QString first =
            buildOf(programFor(hunt, "Rabbit.java", javaRabbit("int one;"), Tracing::On));
        QVERIFY(!first.isEmpty());
        const QStringList loaders = filesNamed(cacheFolder("builds"), {"TracingLoader.class"});
        QVERIFY(loaders.size() >= 2);
        for (const QString& path : loaders)
            QVERIFY(QFile::resize(path, 10));
        QVERIFY(!tracedBy(hunt, "Rabbit.java", javaRabbit("int two;")).fault);
    }

    void damageDuringUseIsTheComputersFailure() {
        const ComputerPlayer player = programFor(hunt, "rabbit.py", pythonRabbit("pass # in use"));
        QVERIFY(QFile::remove(buildOf(player) + "/src/warren_player.py"));
        try {
            player.play(catalog::boardNamed(hunt));
            QFAIL("The damaged build played.");
        } catch (const ProgramError& error) {
            QCOMPARE(error.stage, ProgramError::Stage::Machine);
        }
    }

    void aChangedGradeIsPlayedAgain() {
        const QString cache = scratchPath("changed cache");
        const QString work = folderOf({{"ann.py", pythonRabbit("pass")}});
        const auto graded = [&] {
            return gradeClass("rabbit", work, {}, {"XDG_CACHE_HOME=" + cache}).json();
        };
        const QJsonObject sound = graded();
        const QString entry = filesNamed(cache + "/warren/grades", {}).value(0);
        const QByteArray stored = readFile(entry, megabyte);
        const QByteArray changed = QByteArray(stored).replace("\"wins\":", "\"wins\":1");
        QVERIFY(changed != stored);
        writeFile(entry, changed);
        QCOMPARE(graded(), sound);
    }
};

WARREN_TEST(DamagedCacheTest)

} // namespace warren::test

#include "DamagedCacheTest.moc"
