#include "ui/league/LeagueWindow.h"
#include "support/Classes.h"
#include "support/Rabbits.h"
#include "support/Staffroom.h"
#include "ui/league/Final.h"

namespace warren::test {

class LeagueWindowTest : public QObject {
    Q_OBJECT

    static QStringList namesIn(const Staffroom& room, const QString& side) {
        const auto& table = room.find<QTreeWidget>(side);
        QStringList names;
        for (int row = 0; row < table.topLevelItemCount(); ++row)
            names.append(table.topLevelItem(row)->text(StandingsTable::Name));
        return names;
    }

private Q_SLOTS:
    void aClassOfFoxesIsMarkedAndThenMeetsAClassOfRabbits() {
        const Desk desk;
        const Staffroom room(desk);
        room.drop(assignmentFile("fox", {"--size", "10x10"}));
        room.drop(folderOf({{"Okafor.py", runWarren({"new", "fox", "--language", "python"}).bytes},
                            {"Weber.py", pythonFox("(")}}));
        const QJsonObject given = gradeOf(
            "fox", "given", 30, {"--size", "10x10", "--seed", QString::number(room.book().seed)});
        QCOMPARE(room.book().students[0].result->grade().wins, given["wins"].toInteger());
        QCOMPARE(room.cell("Weber", ClassTable::Status), "compile-error");
        QCOMPARE(Report::of(room.book()).students[0].flags, QStringList("starter"));

        room.press({"Ctrl+L"});
        room.settle();
        auto& window = room.find<LeagueWindow>();
        desk.click("playLeague");
        QVERIFY(!window.isBusy() && !room.find<RoundButton>("playFinal").isEnabled());
        window.findChild<QSpinBox*>("games")->setValue(6);
        desk.answerFileDialog(
            folderOf({{"Tanaka.py", textOf(sourcePath("tests/players/dodger.py")).toUtf8()}}));
        room.find<RoundButton>("rabbitsFrom").menu()->actions()[1]->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(!window.isBusy(), 180'000);
        QVERIFY(window.league().waitingPairs().isEmpty());
        QCOMPARE(namesIn(room, "foxes").last(), "Weber");

        room.find<QTabWidget>("leagueTabs").setCurrentIndex(1);
        auto& grid = room.find<PairGrid>();
        const QModelIndex cell =
            grid.model()->index(static_cast<int>(namesIn(room, "rabbits").indexOf("Tanaka")),
                                static_cast<int>(namesIn(room, "foxes").indexOf("Okafor")));
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(cell).center());
        auto& hunts = room.find<QTreeWidget>("pairHunts");
        QTRY_COMPARE_WITH_TIMEOUT(hunts.topLevelItemCount(), 2, 60'000);
        const QTreeWidgetItem& escapes = *hunts.topLevelItem(1);
        QCOMPARE(escapes.text(0), QString("Escapes: %1").arg(escapes.childCount()));
        QCOMPARE(cell.data().toInt(), qRound(escapes.childCount() * 100 / 6.0));
        hunts.expandAll();
        QTest::mouseClick(hunts.viewport(), Qt::LeftButton, {},
                          hunts.visualItemRect(escapes.child(0)).center());
        QCOMPARE(desk.timeline().record().player.name(), "Tanaka");
        QCOMPARE(desk.timeline().record().opponent, PlayerId::program("Okafor"));
        QVERIFY(desk.timeline().end().outcome().won);

        room.find<QCheckBox>("nicknames").click();
        desk.click("playFinal");
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<Final*>() != nullptr, 60'000);
        auto& show = room.find<Final>();
        QVERIFY(show.isFullScreen());
        QStringList shown = namesIn(room, "rabbits") + namesIn(room, "foxes");
        for (const QLabel* label : window.findChildren<QLabel*>())
            shown << label->text();
        QCOMPARE(shown.filter(QRegularExpression("Okafor|Weber|Tanaka")), QStringList());
        QVERIFY(namesIn(room, "foxes").contains(desk.label("finalFox")));

        show.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&show));
        QSet<QString> boards;
        for (int press = 0; press < 9; ++press) {
            boards << show.controller().board().id;
            QTest::keyClick(show.windowHandle(), Qt::Key_Right);
        }
        QCOMPARE(boards.size(), 5);
        QTRY_VERIFY(show.controller().ending());
        const QStringList score = desk.label("finalScore").split(" : ");
        QCOMPARE(score[0].toInt() + score[1].toInt(), 5);
        QTest::keyClick(show.windowHandle(), Qt::Key_Escape);
        QTRY_VERIFY(window.findChild<Final*>() == nullptr);
    }
};

WARREN_TEST(LeagueWindowTest)

} // namespace warren::test

#include "LeagueWindowTest.moc"
