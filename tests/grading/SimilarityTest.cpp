#include "classroom/similarity/Similarity.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QDir>
#include <QRandomGenerator>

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

    static QJsonObject compared(const Files& files, const QString& game = "rabbit",
                                const QStringList& more = {}) {
        QStringList command{"compare", game, "--class", folderOf(files), "--format", "json"};
        command.removeAll(QString());
        return runWarren(command + more).json();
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

    void aRingIsOneGroupHoweverLargeItIs() {
        const Files honest = rabbitsIn("honest");
        for (const int size : {3, 10, 20, 100}) {
            Files files = size < 100 ? honest.mid(1) : Files();
            QJsonArray ring;
            for (int number = 100; number < 100 + size; ++number) {
                ring.append(QString("copy%1").arg(number));
                files.append({ring.last().toString() + ".java",
                              honest[0].second + "// " + QByteArray::number(number)});
            }
            const QJsonObject result = compared(files);
            QCOMPARE(result["groups"].toArray().size(), 1);
            QCOMPARE(result["groups"][0].toArray(), ring);
            QCOMPARE(flaggedIn(result).size(), size * (size - 1) / 2);
        }
    }

    void longCodeThatEveryoneSharesCountsUnlessItIsTheStarter() {
        const QByteArray lecture = textOf(sourcePath("tests/data/rabbits/honest/r30.java"))
                                       .replace("public class Rabbit extends Player", "class Notes")
                                       .toUtf8();
        Files files;
        for (const auto& [name, code] : rabbitsIn("honest").mid(4, 20))
            files.append({name, code + lecture});
        const QStringList command{"compare", "--class", folderOf(files)};
        VERIFY_HAS(runWarren(command).out, "Most of the class is in one group.");
        const QString starter = scratchFile("lecture/Notes.java", lecture);
        QCOMPARE(
            flaggedIn(
                runWarren(command + QStringList{"--starter", starter, "--format", "json"}).json()),
            QStringList());
    }

    void paddingAndKeywordsOfOtherLanguagesHideNothing() {
        static const QRegularExpression statementEnd(R"((?<!return null);\n(?! *(else|\})))");
        Files files;
        QStringList expected;
        for (const auto& [name, code] : rabbitsIn("honest")) {
            // This rabbit is mostly the starter, and has too little code of its own to flag.
            if (name == "r12.java")
                continue;
            QString copy = QString(code).remove(QRegularExpression("//.*"));
            copy.replace(QRegularExpression(R"(\bself\b)"), "lambda")
                .replace(QRegularExpression(R"(\bgame\b)"), "from");
            for (int spare = 0; copy.contains(statementEnd); ++spare)
                copy.replace(
                    copy.indexOf(statementEnd), 1,
                    QString("; int %1_%2 = Math.abs(%2); ").arg(name.chopped(5)).arg(spare));
            files << std::pair(name, code) << std::pair(name.chopped(5) + "x.java", copy.toUtf8());
            expected << name.chopped(5) + ' ' + name.chopped(5) + 'x';
        }
        QCOMPARE(flaggedIn(compared(files)), expected);
    }

    void theChoiceOfNamesDoesNotChangeAScore() {
        const QByteArray code =
            R"(class A { int f(Entity P, int[] Q) { int R = Q.length * P.getRow();
            for (int i = 0; i < Q.length; i++) R += S(Math.max(Q[i], P.getColumn()) % 7);
            System.out.println(R); return R; } int S(int n) { return n * n - 3; } })";
        const auto named = [&](const QStringList& names) {
            QString text = code;
            for (int index = 0; index < names.size(); ++index)
                text.replace(QRegularExpression(QString(R"(\b%1\b)").arg(QChar('P' + index))),
                             names[index]);
            return compared({{"a.java", code}, {"b.java", text.toUtf8()}}, {}, {"--all"})
                .value("pairs")[0]["similarity"]
                .toDouble();
        };
        const double plain = named({"w", "x", "y", "z"});
        QVERIFY(plain >= 0.45);
        QCOMPARE(named({"self", "from", "lambda", "def"}), plain);
        QCOMPARE(named({"print", "length", "out", "max"}), plain);
    }

    void theUsualLadderIsNoEvidence() {
        const auto ladder = [](const QByteArray& turns, const QByteArray& way) {
            QByteArray code;
            for (const char turn : turns)
                code += QByteArray("if (canMove(Model.turn(W, N))) return Model.turn(W, N);\n")
                            .replace('W', way)
                            .replace('N', turn);
            return code;
        };
        const QJsonObject result = compared(
            {{"a.java", "class A { int move() { for (int d = 0; d <= 7; d++) if (look(d) == "
                        "Model.FOX) {" +
                            ladder("3546271", "d") + "} return Model.STAY; } }"},
             {"b.java",
              "class B { int move() { int w = 0; while (look(w) != Model.FOX) if (++w == 8) "
              "return Model.STAY; " +
                  ladder("5213746", "w") + "return w; } }"}},
            {});
        QCOMPARE(flaggedIn(result), QStringList());
    }

    void theModelLabelledClassesMeetTheTargets() {
        QList<int> light{0, 0};
        QList<int> independent{0, 0};
        for (const QFileInfo& bundle :
             QDir(sourcePath("tests/data/copies")).entryInfoList({"*.txt"})) {
            Files files;
            for (const QString& part : ('\n' + textOf(bundle.filePath())).split("\n=== ").mid(1))
                files.append({part.section('\n', 0, 0), part.section('\n', 1).toUtf8()});
            const QJsonArray pairs = compared(files, {}, {"--all"})["pairs"].toArray();
            QCOMPARE(pairs.size(), files.size() * (files.size() - 1) / 2);
            for (const QJsonValue pair : pairs) {
                const QString a = pair["a"].toString();
                const QString b = pair["b"].toString();
                const int flagged = pair["flagged"].toBool() ? 1 : 0;
                QCOMPARE(flagged == 1, pair["similarity"].toDouble() >= 0.45);
                if (a.left(2) != b.left(2))
                    ++independent[flagged];
                else if (b.contains(QRegularExpression(a + "-(renamed|reordered|padded)")))
                    ++light[flagged];
            }
        }
        QVERIFY2(light[1] >= 19 * light[0] && light[1] > 80, qPrintable(QString::number(light[0])));
        QVERIFY2(99 * independent[1] < independent[0], qPrintable(QString::number(independent[1])));
    }

    void aPairIsFlaggedExactlyWhenItIsShownAsFortyFivePercent() {
        for (int thousandths = 430; thousandths < 470; ++thousandths) {
            const Similarity::Pair pair{0, 1, (thousandths + 0.5) / 1000};
            QCOMPARE(pair.isFlagged(), pair.percent() >= 45);
            QCOMPARE(pair.isFlagged(), thousandths >= 450);
        }
    }

    void sharedOdditiesRaiseTheScoreAndAreShown() {
        const Files honest = rabbitsIn("honest");
        Files files;
        for (const auto& [name, code] : honest.mid(10, 4))
            files.append({name, code + "// Receive the move.\n"});
        const auto withCopy = [&](const QByteArray& extra) {
            return compared(files +
                            Files{{"x.java", honest[2].second + extra},
                                  {"y.java", rabbitsIn("copies")[0].second + extra}})["pairs"]
                .toArray()[0]
                .toObject();
        };
        const QJsonObject odd =
            withCopy("// We recieve the fox and run for it\nclass Z { int f(int[] a) { "
                     "if (a.length > 4177); return 0; } }");
        const auto oddsOf = [](const QJsonObject& pair) {
            return pair["similarity"].toDouble() / (1 - pair["similarity"].toDouble());
        };
        QVERIFY(oddsOf(odd) > 3 * oddsOf(withCopy("")));
        QStringList clues;
        for (const QJsonValue clue : odd["evidence"].toArray())
            clues << clue["what"].toString() + ": " + clue["text"].toString();
        QCOMPARE(
            clues.mid(0, 4),
            (QStringList{"The same unusual spelling: recieve",
                         "The same likely mistake: if (a.length > 4177);", "The same number: 4177",
                         "The same comment: We recieve the fox and run for it"}));
    }

    void brokenCodeIsComparedWithoutACrash() {
        QRandomGenerator random(30);
        Files files{
            {"deep.py", "x = " + QByteArray(50'000, '(') + "1" + QByteArray(50'000, ')')},
            {"long.java", "class A { int a = 1" + QByteArray(" + 1").repeated(50'000) + "; }"}};
        for (const QString& name : QStringList{"scores.java", "words.py", "stock.cpp"}) {
            const QByteArray all =
                textOf(sourcePath("tests/data/copies/" + name.section('.', 0, 0) + ".txt"))
                    .toUtf8();
            for (int number = 0; number < 100; ++number) {
                QByteArray code = all.mid(random.bounded(all.size()), 1500);
                for (int cut = 0; cut < 20 && !code.isEmpty(); ++cut)
                    code.remove(random.bounded(code.size()), random.bounded(6));
                files.append({QString::number(number) + name, code});
            }
        }
        const Run run = runWarren({"compare", "--class", folderOf(files)});
        QCOMPARE(run.status, 0);
        VERIFY_HAS(run.out, "Students: 302.");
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
