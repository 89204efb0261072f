#include "core/Text.h"
#include "games/Catalog.h"
#include "support/Coder.h"

#include <QRegularExpression>

namespace warren::test {

/// What the Grade tab shows at a glance, and which games it plays.
class GlanceTest : public QObject {
    Q_OBJECT

    static int coloursIn(const QIcon& icon) {
        const QImage image = icon.pixmap(80).toImage();
        QSet<QRgb> colours;
        forEachCell({image.height(), image.width()},
                    [&](Cell cell) { colours.insert(image.pixel(cell.column, cell.row)); });
        return static_cast<int>(colours.size());
    }

private Q_SLOTS:
    void aGradeIsDrawnToScaleBesideTheBuiltInPlayers() {
        const Coder desk("rabbit:22x22:2", sourcePath("tests/players/dodger.py"));
        QVERIFY(desk.grade(150));
        auto& ladder = desk.find<BaselineBar>("ladder");
        QTRY_COMPARE_WITH_TIMEOUT(ladder.baselines().value(3).summary.games, 150, 30'000);
        QCOMPARE(ladder.baselines()[2].player, "dodger");
        QCOMPARE(ladder.baselines()[3].player, "champion");
        const double dodgers = ladder.baselines()[2].summary.share;
        QCOMPARE(desk.label("score"), percent(dodgers));
        QCOMPARE((ladder.xOf(0.0234) - ladder.xOf(0)) / (ladder.xOf(1) - ladder.xOf(0)), 0.0234);

        auto& losses = desk.find<QListWidget>("thumbnails");
        QTRY_VERIFY(coloursIn(losses.item(0)->icon()) > 100);
        QVERIFY(desk.find<QListWidget>("causes").currentItem()->text().endsWith(
            QString(": %1").arg(losses.count())));
        losses.setFocus();
        desk.press({"Home", "Return"});
        QVERIFY(desk.finish());
        QCOMPARE(losses.item(0)->text(),
                 QString("Step %1").arg(desk.timeline().end().outcome().steps));
        QVERIFY(!desk.timeline().end().outcome().won && !desk.timeline().record().traces.isEmpty());
    }

    void theManualsFirstRabbitPays() {
        const QString page = textOf(sourcePath("docs/students.md"));
        const QString shown = page.section("```java\n", 1).section("```", 0, 0);
        const QString starter = textOf(sourcePath("resources/starters/rabbit/Rabbit.java"));
        const auto bare = [](QString code) {
            return code.remove(QRegularExpression("//.*")).simplified();
        };
        QCOMPARE(bare(shown), bare(starter).replace("way.rotate(4)", "way.rotate(2)"));
        const int wins =
            gradeOf("rabbit", scratchFile("first/Rabbit.java", shown.toUtf8()), 400)["wins"]
                .toInt();
        VERIFY_HAS(page, "about one hunt in four");
        QVERIFY2(wins > 80 && wins < 120, qPrintable(QString::number(wins)));
    }

    void anEstimateComesFirst() {
        const Desk desk;
        desk.window->open("rabbit:22x22:1");
        desk.choosePlayer("dodger");
        desk.find<QSpinBox>("games").setValue(100'000'000);
        desk.choose("actionGrade");
        QTRY_COMPARE(desk.label("score"), "≈94%");
        QCOMPARE(desk.label("scoreCaption"), "escaped so far");
        QTRY_COMPARE_WITH_TIMEOUT(desk.find<BaselineBar>("ladder").baselines().size(), 4, 30'000);
    }

    void aPlayerForOneBoardIsGradedOnIt() {
        const Coder desk("puzzle:classic",
                         scratchFile("classic/walker.py",
                                     "from warren.puzzle import Puzzle\nclass Walker(Puzzle):\n"
                                     "    def walkthrough(self):\n        self.move_forward()\n"
                                     "        self.move_forward()\n        self.move_left()\n"
                                     "        self.move_right()\n"));
        QVERIFY(desk.timeline().end().outcome().won);
        QVERIFY(desk.grade(20));
        QCOMPARE(desk.label("score"), percent(1));
        VERIFY_HAS(desk.label("headline"), "puzzle:classic");
        VERIFY_HAS(desk.label("details"), "written for this board");
        desk.window->open("puzzle:5x5:1");
        QVERIFY(desk.grade(20));
        VERIFY_HAS(desk.label("headline"), "of 20 games");
    }

    void anAssignmentSetsTheLanguageTheStarterAndTheGames() {
        const QString dodger = textOf(sourcePath("tests/players/dodger.py"));
        const Coder desk;
        desk.window->open("rabbit:22x22:2");
        auto& page = desk.find<GamePage>("gamePage");
        page.setTerms(CodeTerms{{.task = PlayerTask{&catalog::game("rabbit"), {12, 12}, 20},
                                 .scheme = {20},
                                 .languages = {Language::Python},
                                 .starter = {{"bunny.py", "bunny.py", dodger}}}});
        desk.choose("actionCode");
        QVERIFY(desk.find<QPushButton>("newJava").isHidden());
        desk.choose("actionNewCpp");
        VERIFY_HAS(desk.notice(), "does not allow");
        desk.choose("actionNewPython");
        QCOMPARE(desk.editor().text(), dodger);
        QVERIFY(desk.grade(1000));
        const int wins =
            gradeOf("rabbit", page.programPath(), 20, {"--size", "12x12"})["wins"].toInt();
        VERIFY_HAS(desk.label("headline"), QString("on 12x12. Escaped in %1 of 20").arg(wins));
        VERIFY_HAS(desk.label("details"), QString("its mark is %1 out of 20").arg(wins));
        page.setTerms(std::nullopt);
        QVERIFY(!desk.find<BatchForm>("batch").isVisible());
        desk.click("moreDetails");
        QVERIFY(desk.find<BatchForm>("batch").isVisible());
    }
};

WARREN_TEST(GlanceTest)

} // namespace warren::test

#include "GlanceTest.moc"
