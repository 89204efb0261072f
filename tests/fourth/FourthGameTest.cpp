#include "fourth/Nim.h"
#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "support/Desk.h"

namespace warren::test {

/// A game that lives here alone, added by one line in each of the two lists.
class FourthGameTest : public QObject {
    Q_OBJECT

    static QString gradeShown(const Desk& desk) {
        desk.find<QSpinBox>("games").setValue(200);
        desk.choose("actionGrade");
        return QTest::qWaitFor([&] { return desk.label("headline").contains("of 200"); }, 30'000)
                   ? desk.label("headline")
                   : QString();
    }

private Q_SLOTS:
    void initTestCase() {
        catalog::add(nim::game());
        addGameParts(nim::parts());
    }

    void itIsPlayedByHandSavedAndBroughtBack() {
        Record played;
        {
            const Desk desk;
            desk.choose("nimAction");
            desk.window->open("nim:1x7:0");
            desk.setFastest();
            desk.press({"2", "1"});
            QVERIFY(desk.settle());
            QCOMPARE(desk.label("narration"), "2 left.");
            QCOMPARE(desk.game().view().items().size(), 2);
            desk.press({"1", "Ctrl+Z", "2"});
            QVERIFY(desk.settle());
            QCOMPARE(desk.label("summary"), "Took the last.");
            VERIFY_HAS(desk.label("tally"), "won 1 of 1");
            desk.answerFileDialog(scratchPath("nim.warren"));
            desk.choose("actionSaveGame");
            played = desk.timeline().record();
            desk.window->close();
        }
        QCOMPARE(recordfile::open(scratchPath("nim.warren")).record(), played);
        QCOMPARE(Desk(Desk::Memory::Kept).timeline().record(), played);
    }

    void itsPlayersAreGradedAndAProgramCanBeOne() {
        const QString program = scratchFile("shrewd", R"(#!/bin/sh
            while read -r request _ stones _ <"$WARREN_REQUESTS"; do
                case $request in
                warren) echo "ready 1" ;;
                turn) if [ $((stones % 3)) = 2 ]; then echo two; else echo one; fi ;;
                esac >"$WARREN_REPLIES"
            done)");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        const Desk desk;
        desk.window->open("nim:1x7:1");
        desk.game().load(desk.game().board(), PlayerChoice::builtIn("timid"));
        QVERIFY(!desk.timeline().end().outcome().won);
        VERIFY_HAS(gradeShown(desk), QRegularExpression("timid.* Cleared in (9|10)\\d of 200"));

        NOT_ON_WINDOWS("The rest plays a shell script.");
        desk.game().load(desk.game().board(), PlayerChoice::program(program));
        QVERIFY(desk.settle());
        QCOMPARE(desk.timeline().record().moves,
                 ComputerPlayer::best(nim::game()).play(desk.game().board()).moves);
        VERIFY_HAS(gradeShown(desk), "Cleared in 200 of 200");
    }
};

WARREN_TEST(FourthGameTest)

} // namespace warren::test

#include "FourthGameTest.moc"
