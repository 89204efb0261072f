#include "classroom/assignment/Assignment.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QJsonDocument>
#include <QProcess>

namespace warren::test {

class AssignmentTest : public QObject {
    Q_OBJECT

    static QString kept() { return sourcePath("tests/data/v1/lab.assignment"); }
    static QString dodger() { return sourcePath("tests/players/dodger.py"); }

private Q_SLOTS:
    void theFirstFormatOpensWhole() {
        const Assignment set = Assignment::open(kept());
        QCOMPARE(set.title, "Lab 3: hares & hounds");
        QCOMPARE(set.brief, "Escape from **both** fields.\n");
        QCOMPARE(set.name(), "rabbit");
        QCOMPARE(std::get<PlayerTask>(set.task).levels.size(), 2);
        QCOMPARE(std::get<PlayerTask>(set.task).levels[0].id, "cornered.field");
        QCOMPARE(set.languages, QList<Language>{Language::Python});
        QCOMPARE(set.starterIn(Language::Python)[0].text,
                 "class Rabbit(Player):\n    def decide(self):\n        return None\n");
        QCOMPARE(set.scheme.points, 12.5);
        QCOMPARE(set.scheme.scale, MarkScheme::Scale::SquareRoot);
        QCOMPARE(set.scheme.latePenalty, 10);
        QCOMPARE(Assignment::open(scratchFile("again.assignment", set.fileBytes())).fileBytes(),
                 set.fileBytes());
    }

    void itHasNoSeedAndNoFolderOfTheTeachers() {
        const QString text = textOf(assignmentFile(
            "rabbit", {"--level", sourcePath("tests/data/cornered.field"), "--starter", dodger()}));
        VERIFY_HAS(text, "cornered.field");
        QVERIFY(!text.contains("\"seed\"") && !text.contains("tests/"));
    }

    void damageIsRefusedWithItsCause() {
        const QByteArray good = textOf(kept()).toUtf8();
        const auto with = [&](const QString& key, const QJsonValue& value) {
            QJsonObject json = QJsonDocument::fromJson(good).object();
            json[key] = value;
            return QJsonDocument(json).toJson();
        };
        const auto starter = [&](const QString& path) {
            return with("starter", QJsonArray{QJsonObject{{"path", path}, {"text", ""}}});
        };
        for (const auto& [bytes, cause] :
             {std::pair{good.left(good.size() / 2), "cut off"},
              {QByteArray(), "empty"},
              {textOf(sourcePath("tests/data/v1/rabbit.warren")).toUtf8(),
               "not one of Warren's assignment files"},
              {with("version", 3), "newer Warren"},
              {with("version", "one"), "\"version\""},
              {with("game", "hare"), "\"hare\" is not a game"},
              {with("game", "puzzle"), "is a level of Rabbit Hunt"},
              {with("points", "ten"), "\"points\" must be a number"},
              {with("points", QJsonValue()), "\"points\" is missing"},
              {with("games", 2.5), "whole number"},
              {with("scale", "efficiency"), "does not suit"},
              {with("languages", QJsonArray{"cobol"}), "not a language"},
              {with("languages", QJsonArray{"java"}), "does not allow"},
              {starter("../outside.py"), "cannot be the name"},
              {starter("/outside.py"), "cannot be the name"},
              {starter(".profile"), "cannot be the name"}}) {
            const Run run =
                runWarren({"grade", scratchFile("bad.assignment", bytes), "--player", "still"});
            QCOMPARE(run.status, 2);
            VERIFY_HAS(run.err, cause);
        }
    }

    void itSetsTheTermsOfAGradeAndOptionsOverruleThem() {
        const QString set = assignmentFile("rabbit", {"--size", "15x15", "--languages", "python"});
        const QStringList command{"grade", set, "--format", "json", "--seed", "9", "--player"};
        const QJsonObject grade = runWarren(command + QStringList(dodger())).json();
        QCOMPARE(grade["wins"],
                 gradeOf("rabbit", "dodger", 30, {"--size", "15x15", "--seed", "9"})["wins"]);
        QCOMPARE(grade["points"], 10);
        QCOMPARE(runWarren(command + QStringList{"still", "--points", "4"}).json()["points"], 4);
        const Run java = runWarren(command + QStringList(sourcePath("tests/players/Dodger.java")));
        QCOMPARE(java.status, 1);
        VERIFY_HAS(java.err, "is to be written in Python");
        const QJsonObject result =
            gradeClass(set, folderOf({{"a/Rabbit.java", javaRabbit("")},
                                      {"b/Rabbit.java", javaRabbit("")},
                                      {"b/old/rabbit.py", pythonRabbit("pass")}}))
                .json();
        QCOMPARE(column(result, "status"), (QStringList{"no-player", "ok"}));
        VERIFY_HAS(column(result, "reason")[0], "is in Java");
    }

    void aLevelIsGradedOnceWhetherItIsAFileOrAnId() {
        const QStringList command{"grade",    "puzzle",
                                  "--format", "json",
                                  "--player", Assignment::named("puzzle").info().baselines.last(),
                                  "--level"};
        const QJsonObject both =
            runWarren(command + QStringList{"puzzle:classic", "--level",
                                            sourcePath("tests/data/pillars.puzzle")})
                .json();
        QCOMPARE(both["levels"], (QJsonArray{"puzzle:classic", "pillars.puzzle"}));
        QCOMPARE(both["games"], 2);
        QCOMPARE(both["mark"], 100);
        VERIFY_HAS(runWarren(command + QStringList("demon:classic")).err, "not of Force Field");
        VERIFY_HAS(runWarren(command + QStringList{"puzzle:classic", "--size", "4x4"}).err,
                   "--level or --size");
    }

    void handingInPacksThePlayerAndItsHelpersIfTheyBuild() {
        const QString folder = folderOf({{"rabbit.py", pythonRabbit("pass", "import help")},
                                         {"help.py", "x = 1\n"},
                                         {"diary.py", "secret = 1\n"}});
        const QString zip = scratchPath("work.zip");
        const QStringList command{
            "hand-in", assignmentFile(), "--player", folder + "/rabbit.py", "--into", zip};
        QCOMPARE(runWarren(command).status, 0);
        QCOMPARE(unzipped(zip).keys(), (QStringList{"help.py", "rabbit.py"}));
        QVERIFY(QFile::remove(zip));
        for (const char* help : {"x = (\n", "import nothing_of_the_kind\n"}) {
            writeFile(folder + "/help.py", help);
            const Run broken = runWarren(command);
            QCOMPARE(broken.status, 1);
            VERIFY_HAS(broken.err, "help.py");
            QVERIFY(!QFile::exists(zip));
        }
    }

    void theAutograderMarksByTheAssignmentOnItsOwnSeed() {
        NOT_ON_WINDOWS("It needs tar and bash.");
        const QString top = "warren-" WARREN_VERSION;
        scratchFile("portable/" + top + "/warren", "the program");
        const QString archive = scratchPath("portable.tar.gz");
        QCOMPARE(QProcess::execute("tar", {"-C", scratchPath("portable"), "-czf", archive, top}),
                 0);
        const QString zip = scratchPath("autograder.zip");
        const QStringList command{"autograder", assignmentFile(), "--seed", "4711", "--into",
                                  zip,          "--archive"};
        VERIFY_HAS(runWarren(command + QStringList(scratchFile("x.zip", zipOf({{"a", "b"}})))).err,
                   "not the portable archive");
        QCOMPARE(runWarren(command + QStringList(archive)).status, 0);
        const auto files = unzipped(zip);
        QCOMPARE(files.keys(),
                 (QStringList{"run_autograder", "setup.sh", "terms.assignment", "warren.tar.gz"}));

        // The script itself, with its two folders moved to where a test may write.
        scratchFile("gradescope/autograder/source/terms.assignment", files["terms.assignment"]);
        scratchFile("gradescope/autograder/submission/rabbit.py", textOf(dodger()).toUtf8());
        const QString results = scratchFile("gradescope/autograder/results/results.json", "");
        QVERIFY(QFile::link(WARREN_PROGRAM, scratchPath("gradescope/warren")));
        QProcess script;
        script.setWorkingDirectory(scratchPath("gradescope"));
        script.start("bash",
                     {scratchFile("gradescope/run", QByteArray(files["run_autograder"])
                                                        .replace("/autograder/", "./autograder/")
                                                        .replace("/opt/warren/", "./"))});
        QVERIFY(script.waitForFinished(120'000));
        QVERIFY2(script.exitCode() == 0, script.readAllStandardError());
        QCOMPARE(
            QJsonDocument::fromJson(textOf(results).toUtf8())["score"],
            gradeOf("rabbit", "dodger", 30, {"--seed", "4711", "--points", "10"}).value("mark"));
        QVERIFY(!textOf(results).contains("4711"));
    }
};

WARREN_TEST(AssignmentTest)

} // namespace warren::test

#include "AssignmentTest.moc"
