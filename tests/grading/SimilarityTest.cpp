#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QDir>

namespace warren::test {

class SimilarityTest : public QObject {
    Q_OBJECT

    static Files rabbitsIn(const QString& folder) {
        Files files;
        for (const QFileInfo& file :
             QDir(sourcePath("tests/data/rabbits/" + folder)).entryInfoList(QDir::Files))
            files.append({file.fileName(), textOf(file.filePath()).toUtf8()});
        return files;
    }

    static QJsonObject compared(const Files& files, const QString& game = "rabbit") {
        return runWarren({"compare", game, "--class", folderOf(files), "--format", "json"}).json();
    }

    static QStringList flaggedIn(const QJsonObject& result) {
        QStringList pairs = result.contains("pairs") ? QStringList() : QStringList("no result");
        for (const QJsonValue pair : result["pairs"].toArray())
            if (pair["flagged"].toBool())
                pairs.append(pair["a"].toString() + ' ' + pair["b"].toString());
        pairs.sort();
        return pairs;
    }

private Q_SLOTS:
    void theTenCopiesAreTheTenMostAlikeAndNoHonestPairIsFlagged() {
        QCOMPARE(rabbitsIn("honest").size(), 30);
        QCOMPARE(rabbitsIn("copies").size(), 10);
        const QJsonArray pairs =
            compared(rabbitsIn("honest") + rabbitsIn("copies"))["pairs"].toArray();
        QVERIFY(pairs.size() >= 10);
        for (qsizetype rank = 0; rank < pairs.size(); ++rank) {
            const QJsonValue pair = pairs[rank];
            QCOMPARE(pair["b"] == pair["a"].toString() + "-copy", rank < 10);
            QCOMPARE(pair["flagged"].toBool(), rank < 10);
            QVERIFY(rank == 0 ||
                    pair["similarity"].toDouble() <= pairs[rank - 1]["similarity"].toDouble());
        }
        QCOMPARE(flaggedIn(compared(rabbitsIn("honest"))), QStringList());
    }

    void whatMuchOfTheClassSharesCountsForLittle() {
        const QByteArray lecture = textOf(sourcePath("tests/data/rabbits/honest/r04.java"))
                                       .replace("public class Rabbit extends Player", "class Notes")
                                       .toUtf8();
        Files files;
        for (const auto& [name, code] : rabbitsIn("honest").mid(4, 20))
            files.append({name, code + lecture});
        QCOMPARE(flaggedIn(compared(files)), QStringList());
        QCOMPARE(flaggedIn(compared(files.mid(0, 2))), QStringList("r05 r06"));
    }

    void aStarterIsFlaggedAsOneAndNeverAsACopy() {
        const QByteArray starter = runWarren({"new", "rabbit", "--language", "python"}).bytes;
        const QByteArray own = textOf(sourcePath("tests/players/dodger.py")).toUtf8();
        const Files files{{"a.py", starter},
                          {"b.py", "# By B\n" + starter},
                          {"c.py", own},
                          {"d.py", QByteArray(own).replace("\n", "\r\n")},
                          {"e.py", pythonRabbit("pass")},
                          {"f.txt", "sorry"},
                          {"g.txt", "sorry"}};
        const QJsonObject result = compared(files);
        QCOMPARE(result["starters"], (QJsonArray{"a", "b"}));
        QCOMPARE(flaggedIn(result), QStringList("c d"));
        const QJsonObject graded = gradeClass("rabbit", folderOf(files)).json();
        QCOMPARE(graded["students"][1]["flags"], QJsonArray{"starter"});
        QCOMPARE(graded["students"][3]["flags"], QJsonArray{"identical"});
        QVERIFY(graded["students"][3]["mark"].toDouble() > 50);
    }

    void theTeachersStarterIsSetAside() {
        const QString starter = sourcePath("tests/data/rabbits/honest/r09.java");
        const QByteArray code = textOf(starter).toUtf8();
        const Files files{{"a.java", code + "class A { int a; }"},
                          {"b.java", code + "enum B { C }"}};
        QCOMPARE(flaggedIn(compared(files)), QStringList("a b"));
        QCOMPARE(compared(files, assignmentFile("rabbit", {"--starter", starter})).value("pairs"),
                 QJsonArray());
    }

    void theChosenSourcesAreExportedForOtherTools() {
        const QString path = folderOf({{"Zoë N/src/Rabbit.java", javaRabbit("new Help();")},
                                       {"Zoë N/src/Help.java", "class Help {}"},
                                       {"Zoë N/src/Game.java", "public class Game {}"},
                                       {"bo/rabbit.py", pythonRabbit("pass")}});
        const QStringList command{"compare", "rabbit",   "--class",
                                  path,      "--export", scratchPath("out")};
        QCOMPARE(runWarren(command).status, 0);
        QCOMPARE(QDir(scratchPath("out/java/submissions/Zoë_N")).entryList(QDir::Files),
                 (QStringList{"Help.java", "Rabbit.java"}));
        QVERIFY(QFile::exists(scratchPath("out/java/starter/Rabbit.java")));
        VERIFY_HAS(textOf(scratchPath("out/python/info.csv")),
                   "\"submissions/bo/rabbit.py\",\"bo\"");
        VERIFY_HAS(runWarren(command).err, "is not empty");
    }
};

WARREN_TEST(SimilarityTest)

} // namespace warren::test

#include "SimilarityTest.moc"
