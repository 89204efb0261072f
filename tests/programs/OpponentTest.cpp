#include "programs/InteractiveOpponent.h"
#include "programs/find/Finder.h"
#include "support/Programs.h"
#include "support/Rabbits.h"

namespace warren::test {

/// Programs in the fox's seat, and in both at once.
class OpponentTest : public QObject {
    Q_OBJECT

    static QByteArray pythonFox(const QByteArray& code) {
        return pythonRabbit(code).replace("class Rabbit", "class Fox");
    }

    static QString saved(const QString& name, const QByteArray& source) {
        return scratchFile(QString("%1/%2").arg(qHash(source)).arg(name), source);
    }

    static QString starter(Language language) {
        const SourceFile file = starterFor(catalog::game("fox"), language);
        return saved(file.name, file.text.toUtf8());
    }

    static QList<QJsonValue> totalsOf(const QJsonObject& grade) {
        return {grade["wins"], grade["steps"], grade["causes"], grade["warnings"]};
    }

private Q_SLOTS:
    void theStarterIsTheGivenFoxInEveryLanguage() {
        const auto given = totalsOf(gradeOf("fox", "given", 300));
        for (const LanguageSupport* language : languages())
            QCOMPARE(totalsOf(gradeOf("fox", starter(language->facts().language), 300)), given);
    }

    void aGameNamesItsOpponentUnlessThatIsTheUsualOne() {
        const auto against = [](const char* fox) {
            return runWarren({"run", "rabbit:9x9:1", "--player", "still", "--opponent", fox,
                              "--format", "json"})
                .json();
        };
        QCOMPARE(against("champion")["opponent"], "champion");
        QVERIFY(against("given").contains("won") && !against("given").contains("opponent"));
    }

    void twoProgramsPlayAsTheBuiltInPairDoes() {
        const QString rabbit = sourcePath("tests/players/wanderer.py");
        const QString fox = starter(Language::Java);
        const QJsonObject grade = gradeOf("rabbit", rabbit, 300, {"--opponent", fox});
        QCOMPARE(totalsOf(grade), totalsOf(gradeOf("rabbit", "random", 300)));
        QCOMPARE(grade["opponent"], fox);
        QCOMPARE(totalsOf(gradeOf("fox", fox, 300, {"--opponent", rabbit})),
                 totalsOf(gradeOf("fox", "given", 300, {"--opponent", "random"})));
    }

    void aFoxIsTracedAndKnowsWhatItIs() {
        const Record record = tracedBy("fox:7x7:1", "fox.py", pythonFox("kind = self.me.is_fox()"));
        QVERIFY(!record.traces.contains(0));
        QCOMPARE(record.traces.value(1).locals.value(0).text, "True");
    }

    void anyExecutableCanBeTheFox() {
        NOT_ON_WINDOWS("Its opponent is a shell script.");
        const QJsonObject game =
            runWarren({"run", "rabbit:9x9:1", "--player", "still", "--opponent",
                       sourcePath("tests/players/still.sh"), "--format", "json"})
                .json();
        QCOMPARE(game["steps"], 100);
        QCOMPARE(game["fox"].toArray().last(), game["fox"][0]);
    }

    void aFailureLosesForTheSideThatFailed_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("ZeroDivisionError") << QByteArray("1 / (self.get_step_count() - 1)");
        QTest::newRow("It ended before") << QByteArray("if self.get_step_count(): os._exit(3)");
    }

    void aFailureLosesForTheSideThatFailed() {
        QFETCH(QByteArray, code);
        const QByteArray failing = "print('mine')\n        " + code + "\n        return None";
        for (const bool isFoxFailing : {false, true}) {
            const ComputerPlayer rabbit =
                programFor("rabbit", "r.py", pythonRabbit(isFoxFailing ? "pass" : failing));
            const ComputerPlayer fox =
                programFor("fox", "f.py", pythonFox(isFoxFailing ? failing : "pass"));
            const Record fled = rabbit.facing(fox).play({"rabbit:22x22:1"});
            const Record chased = fox.facing(rabbit).play({"fox:22x22:1"});
            const Record& lost = isFoxFailing ? chased : fled;
            const Record& won = isFoxFailing ? fled : chased;
            VERIFY_HAS(lost.fault.value_or(Fault()).message, QTest::currentDataTag());
            QCOMPARE(won.opponentFault, lost.fault);
            QVERIFY(!won.fault && !lost.opponentFault && won.printed.isEmpty());
            QVERIFY(catalog::replay(won).end().outcome().won);
            QVERIFY(!catalog::replay(lost).end().outcome().won);
        }
    }

    void anOpponentThatKeepsCrashingIsStoppedAndLoses() {
        NOT_ON_WINDOWS("Its opponent is a shell script.");
        const QString fox = scratchFile("quitter", "#!/bin/sh\nread -r _ <&3; echo ready 1 >&4\n");
        QFile::setPermissions(fox, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QJsonObject grade = gradeOf("rabbit", "still", 2000, {"--opponent", fox});
        QCOMPARE(grade["wins"], 2000);
        QCOMPARE(grade["faults"], 0);
        QCOMPARE(grade["forfeits"]["games"], 2000);
        QVERIFY(grade["forfeits"]["unplayed"].toInt() > 1900);
        VERIFY_HAS(grade["warnings"][0].toString(), "The opponent kept failing");
    }

    void anOpponentThatCannotStartIsNoOnesZero() {
        for (const QByteArray& source : {pythonFox("return $"), pythonFox("pass") + "1 / 0\n"}) {
            const Run run = runWarren({"grade", "rabbit", "--player", "dodger", "--opponent",
                                       saved("fox.py", source), "--format", "gradescope"});
            QCOMPARE(run.status, 1);
            QCOMPARE(run.out, "");
            VERIFY_HAS(run.err, "The opponent cannot play.");
        }
    }

    void anOpponentsChanceIsNotLaidToThePlayer() {
        const QString fox = saved("fox.py", pythonFox("return random.choice(Direction.ALL)"));
        QCOMPARE(gradeOf("rabbit", sourcePath("tests/players/dodger.py"), 6,
                         {"--opponent", fox})["repeats"],
                 "yes");
    }

    void aRivalFollowsAPersonThroughUndo() {
        const Cancel never;
        const auto fox =
            ComputerPlayer::named(catalog::game("fox"), starter(Language::Python), true, never);
        InteractiveOpponent opponent(fox, never);
        Timeline live = catalog::replay({.board = {"rabbit:22x22:5"}, .opponent = fox.id()});
        Timeline given = catalog::replay({.board = {"rabbit:22x22:5"}});
        Random random(3);
        for (int turn = 0; turn < 60; ++turn) {
            const int position = turn % 7 == 6 || given.isFinished()
                                     ? 2 * random.nextInt((given.length() + 1) / 2)
                                     : given.length();
            const Move move{random.nextInt(9)};
            for (Timeline* hunt : {&live, &given}) {
                hunt->seek(position);
                hunt->act(move);
            }
            if (live.awaitsOpponent())
                live.append(std::get<Move>(opponent.answerTo(live.record())));
            QCOMPARE(live.record().moves, given.record().moves);
        }
    }

    void eachSideIsFoundBesideTheOther() {
        const auto file = [](const char* name, const QString& body = {}) {
            const QString path = QString(name) + ".java";
            return SourceFile{
                path, path,
                QString("class %1 extends Player { Direction decide() { %2 } }").arg(name, body)};
        };
        const auto picked = [](const QList<SourceFile>& files, const GameType* game) {
            return findPlayer(files, {game}).candidates.join(' ');
        };
        const GameType* rabbit = &catalog::game("rabbit");
        const GameType* fox = &catalog::game("fox");
        const QList<SourceFile> usual{file("Fox"), file("Rabbit")};
        QCOMPARE(picked(usual, rabbit), "Rabbit.java");
        QCOMPARE(picked(usual, fox), "Fox.java");
        QCOMPARE(picked(usual, nullptr), "Rabbit.java");
        const QList<SourceFile> renamed{file("Sly", "e.isRabbit();"),
                                        file("Outfoxer", "e.isFox();")};
        QCOMPARE(picked(renamed, rabbit), "Outfoxer.java");
        QCOMPARE(picked(renamed, fox), "Sly.java");
        QCOMPARE(picked({file("Bunny")}, fox), "");
        QCOMPARE(picked({file("Fox")}, nullptr), "Fox.java");
        QVERIFY(!findPlayer({file("Fox")}, {rabbit}).obstacle);
    }

    void aClassIsMarkedAgainstTheTeachersOpponent() {
        const QString rabbit = saved("sitter.py", pythonRabbit("pass"));
        scratchFile("foxes/ann/fox.py", textOf(starter(Language::Python)).toUtf8());
        scratchFile("foxes/ann/rabbit.py", pythonRabbit("pass"));
        scratchFile("foxes/bob/rabbit.py", pythonRabbit("pass"));
        const QString lab =
            scratchFile("fox.assignment",
                        runWarren({"assign", "fox", "--games", "30", "--opponent", rabbit}).bytes);
        QFile::remove(rabbit);
        const auto marking = [](const QStringList& terms) {
            return runWarren(QStringList{"grade", "--class", scratchPath("foxes"), "--seed", "1",
                                         "--format", "json"} +
                             terms)
                .json();
        };
        const QJsonObject marked = marking({lab});
        const QJsonValue wins = gradeOf("fox", "given", 30, {"--opponent", "still"})["wins"];
        QCOMPARE(marked["students"][0]["wins"], wins);
        QCOMPARE(marked["students"][0]["opponent"], "sitter.py");
        QCOMPARE(marked["yardsticks"][0]["wins"], wins);
        VERIFY_HAS(marked["students"][1]["reason"].toString(), "is a player for Rabbit Hunt,");
        // A grade against one opponent must not be taken from the cache for another.
        QCOMPARE(marking({lab, "--opponent", "dodger", "--feedback",
                          scratchPath("fox pages")})["students"][0]["wins"],
                 gradeOf("fox", "given", 30)["wins"]);
        VERIFY_HAS(textOf(scratchPath("fox pages/ann.html")), "white for the rabbit");
    }

    void aBadOpponentIsNamed() {
        const auto errorFor = [](const QString& game, const QString& opponent) {
            return runWarren({"grade", game, "--player", "champion", "--opponent", opponent}).err;
        };
        VERIFY_HAS(errorFor("rabbit", "dodger"), "(given, champion)");
        VERIFY_HAS(errorFor("rabbit-matuszek", "given"), "no choice of opponent");
    }
};

WARREN_TEST(OpponentTest)

} // namespace warren::test

#include "OpponentTest.moc"
