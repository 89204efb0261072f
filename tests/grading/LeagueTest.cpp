#include "classroom/league/LeagueRun.h"
#include "games/Catalog.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

namespace warren::test {

class LeagueTest : public QObject {
    Q_OBJECT

    static QByteArray dodger() { return textOf(sourcePath("tests/players/dodger.py")).toUtf8(); }
    static QByteArray givenFox() { return runWarren({"new", "fox", "--language", "python"}).bytes; }

    static Run held(const QString& path, const QStringList& more = {},
                    const QStringList& environment = {}) {
        return runWarren(
            QStringList{"league", path, "--games", "8", "--size", "10x10", "--seed", "1"} + more,
            {}, environment);
    }

    static QJsonObject entry(const QJsonValue& list, const QVariantMap& wanted) {
        for (const QJsonValue each : list.toArray())
            if (std::ranges::all_of(wanted.keys(), [&](const QString& key) {
                    return each[key] == wanted[key].toString();
                }))
                return each.toObject();
        return {};
    }

    static QJsonObject pairIn(const QJsonObject& league, const char* rabbit, const char* fox) {
        return entry(league["pairs"], {{"rabbit", rabbit}, {"fox", fox}});
    }

    static League::Entrant entrant(League::Side side, const QString& name, const QByteArray& code) {
        return League::entrantIn(side, name, {{"player.py", "player.py", code}}).value();
    }

private Q_SLOTS:
    void everyRabbitMeetsEveryFoxAndTheTableIsTheSameTwice() {
        const QString path = folderOf({{"ann/rabbit.py", dodger()},
                                       {"ann/fox.py", givenFox()},
                                       {"dodger.py", pythonRabbit("return Direction.ALL[0]")},
                                       {"cy/essay.txt", "Foxes."}});
        const Run run = held(path, {"--format", "json"});
        VERIFY_HAS(run.err, "no rabbit and no fox: cy");
        const QJsonObject league = run.json();
        const QJsonArray rabbits = league["rabbits"].toArray();
        const QJsonArray foxes = league["foxes"].toArray();
        QCOMPARE(rabbits.size(), League::gameOf(League::Rabbits).info().players.size() + 2);
        QCOMPARE(league["pairs"].toArray().size(), rabbits.size() * foxes.size());
        QVERIFY(!entry(rabbits, {{"name", "dodger (2)"}})["builtIn"].toBool(true));

        qint64 wins = 0;
        for (const QJsonArray& table : {rabbits, foxes}) {
            for (qsizetype place = 0; place < table.size(); ++place) {
                const QJsonValue line = table[place];
                const double rate = line["wins"].toDouble() / line["games"].toDouble();
                QVERIFY(line["interval"][0].toDouble() <= rate + 1e-9);
                QVERIFY(line["interval"][1].toDouble() >= rate - 1e-9);
                QVERIFY(place == 0 || table[place - 1]["wins"].toInt() >= line["wins"].toInt());
                wins += line["wins"].toInteger();
            }
        }
        QCOMPARE(wins, 8 * rabbits.size() * foxes.size());
        // Her fox is the given one, so both agree with a plain grade.
        const QJsonValue graded =
            gradeOf("rabbit", path + "/dodger.py", 8, {"--size", "10x10"})["wins"];
        QCOMPARE(pairIn(league, "dodger (2)", "given")["escapes"], graded);
        QCOMPARE(pairIn(league, "dodger (2)", "ann")["escapes"], graded);

        QCOMPARE(held(path, {"--format", "json", "--jobs", "1"},
                      {"XDG_CACHE_HOME=" + scratchPath("empty cache")})
                     .json(),
                 league);
        VERIFY_HAS(
            held(path).out,
            QRegularExpression(R"(Rabbits +Escaped[\s\S]*given \(built in\)[\s\S]*Escapes)"));
    }

    void aFailureLosesForItsOwnSideAndWhatCannotStartIsLeftOut() {
        const QString path = folderOf({{"rabbits/throws.py", pythonRabbit("return 1 / 0")},
                                       {"rabbits/broken.py", pythonRabbit("(")},
                                       {"foxes/quits.py", pythonFox("os._exit(3)")},
                                       {"foxes/lost.py", pythonFox("pass", "import nowhere")}});
        const QJsonObject league = held(path, {"--format", "json"}).json();
        QCOMPARE(pairIn(league, "throws", "given")["escapes"], 0);
        QCOMPARE(pairIn(league, "throws", "given")["rabbitFailures"], 8);
        QCOMPARE(pairIn(league, "still", "quits")["escapes"], 8);
        QCOMPARE(pairIn(league, "still", "quits")["foxFailures"], 8);
        QCOMPARE(league["foxes"].toArray().last()["name"], "quits");
        QCOMPARE(league["leftOut"].toArray().size(), 2);
        VERIFY_HAS(
            entry(league["leftOut"], {{"name", "lost"}, {"side", "fox"}})["reason"].toString(),
            "nowhere");
        QVERIFY(pairIn(league, "broken", "given").isEmpty());
    }

    void aProgramThatKeepsFailingIsStoppedAndLosesTheRest() {
        League league;
        league.setFields({10, 10}, 1, 500);
        league.setEntrants(League::Foxes,
                           {entrant(League::Foxes, "quits", pythonFox("os._exit(3)"))});
        const Cancel never;
        const int quits = static_cast<int>(league.entrants(League::Foxes).size()) - 1;
        const PairResult meeting = LeagueRun(league, true, never).meet({0, quits});
        QVERIFY(meeting.listed.size() < 50);
        QCOMPARE(meeting.tally.escapes, 500);
        QCOMPARE(meeting.tally.failures[League::Foxes], 500);
    }

    void aLeagueThatIsCancelledResumesWithWhatItHadPlayed() {
        League league;
        league.setFields({10, 10}, 7, 8);
        // Played again, a rabbit with its own random numbers would make other moves.
        league.setEntrants(League::Rabbits,
                           {entrant(League::Rabbits, "dice",
                                    pythonRabbit("return random.choice(Direction.ALL)"))});
        const League::Pair dice{static_cast<int>(league.entrants(League::Rabbits).size()) - 1, 0};
        Cancel cancel;
        League cut;
        const auto stopAfterDice = [&](const League& now) {
            cut = now;
            if (now.tallyOf(dice).games > 0)
                cancel.request();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, LeagueRun(league, true, cancel).play(1, stopAfterDice));
        QVERIFY(!cut.waitingPairs().isEmpty());

        const Cancel never;
        const PairResult first = LeagueRun(league, true, never).meet(dice);
        const PairResult again = LeagueRun(league, true, never).meet(dice);
        for (int hunt = 0; hunt < 8; ++hunt)
            QCOMPARE(again.listed.at(hunt).kept.bytes(), first.listed.at(hunt).kept.bytes());
        qsizetype played = 0;
        const League whole = LeagueRun(cut, true, never).play(2, [&](const League&) { ++played; });
        QCOMPARE(played, cut.waitingPairs().size());
        QVERIFY(whole.waitingPairs().isEmpty());
        QCOMPARE(whole.tallyOf(dice).escapes, first.tally.escapes);
    }

    void everyListedHuntReplaysAndTheClosestHaveBothEndings() {
        League league;
        league.setFields({10, 10}, 1, 30);
        league.setEntrants(League::Rabbits, {entrant(League::Rabbits, "Ann", dodger())});
        const League::Pair pair{static_cast<int>(league.entrants(League::Rabbits).size()) - 1, 0};
        const Cancel never;
        LeagueRun(league, true, never).meet(pair);
        // The second meeting is read from the cache.
        const PairResult meeting = LeagueRun(league, true, never).meet(pair);
        qint64 escapes = 0;
        for (int index = 0; index < 30; ++index)
            escapes +=
                catalog::replay(meeting.recordOf(index, league, pair)).end().outcome().won ? 1 : 0;
        QCOMPARE(escapes, meeting.tally.escapes);
        QVERIFY(escapes > 0 && escapes < 30);

        const std::vector<Record> closest = meeting.closest(2, league, pair);
        QCOMPARE(closest.size(), 2);
        QCOMPARE(closest[0].player.name(), "Ann");
        QVERIFY(catalog::replay(closest[0]).end().outcome().won !=
                catalog::replay(closest[1]).end().outcome().won);
    }

    void badInputIsRefusedWithItsCause() {
        const QString path = folderOf({{"a.py", dodger()}});
        for (const auto& [run, cause] :
             {std::pair{held(scratchPath("nowhere")), "nowhere"},
              {held(folderOf({{"a/essay.txt", "Foxes."}})), "no rabbit and no fox"},
              {held(path, {"--games", "100001"}), "--games"},
              {held(path, {"--size", "2x2"}), "2x2"}}) {
            QCOMPARE(run.status, 2);
            VERIFY_HAS(run.err, cause);
        }
    }
};

WARREN_TEST(LeagueTest)

} // namespace warren::test

#include "LeagueTest.moc"
