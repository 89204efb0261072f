#include "ui/class/ClassWindow.h"
#include "core/Settings.h"
#include "support/Classes.h"
#include "support/Desk.h"
#include "support/Rabbits.h"
#include "ui/dialogs/OptionsDialog.h"

namespace warren::test {

class ClassWindowTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    static Widget& part(const Desk& desk, const QString& name = {}) {
        return *desk.find<ClassWindow>("ClassWindow").findChild<Widget*>(name);
    }

    static QString cell(const Desk& desk, int row, int column) {
        return part<QTableView>(desk).model()->index(row, column).data().toString();
    }

    static bool waitForMarks(const Desk& desk) {
        return QTest::qWaitFor([&] { return part<QPushButton>(desk, "saveCsv").isEnabled(); },
                               120'000);
    }

    /// An empty `seed` leaves the terms as the window has them.
    static bool grade(const Desk& desk, const QString& path, const QString& seed = {}) {
        desk.choose("actionClass");
        if (!seed.isEmpty()) {
            part<QSpinBox>(desk, "games").setValue(30);
            part<QLineEdit>(desk, "seed").setText(seed);
        }
        desk.drop(path);
        return waitForMarks(desk);
    }

private Q_SLOTS:
    void eachClassKeepsItsOwnTerms() {
        const QString first = folderOf({{"a.py", pythonRabbit("pass")}});
        {
            const Desk desk;
            desk.choose("actionClass");
            QVERIFY(part<QLineEdit>(desk, "seed").text() != "1");
            QVERIFY(grade(desk, first, "77"));
            part<QDoubleSpinBox>(desk, "points").setValue(20);
            QVERIFY(grade(desk, folderOf({{"b.py", pythonRabbit("pass")}}), "1"));
            VERIFY_HAS(part<Notice>(desk).text(), "students practise on");
            part<QDoubleSpinBox>(desk, "points").setValue(5);
        }
        const Desk desk(Desk::Memory::Kept);
        QVERIFY(grade(desk, first));
        QCOMPARE(part<QLabel>(desk, "terms").text(), "22x22, seed 77, 30 games each");
        QCOMPARE(part<QDoubleSpinBox>(desk, "points").value(), 20);
    }

    void theFirstReleasesTermsStayWithTheirClass() {
        const Desk desk;
        const QString path = folderOf({{"a.py", pythonRabbit("pass")}});
        for (const auto& [key, value] : QVariantMap{
                 {"path", path},
                 {"game", "rabbit-matuszek"},
                 {"batch", QStringList{"9x9", "12", "4711"}},
                 {"points", 7.5},
                 {"scale", 1}}.toStdMap())
            QSettings().setValue("class/" + key, value);
        QVERIFY(grade(desk, folderOf({{"b.py", pythonRabbit("pass")}}), "3"));
        QVERIFY(grade(desk, path));
        QCOMPARE(part<QLabel>(desk, "terms").text(), "9x9, seed 4711, 12 games each");
        QCOMPARE(part<QComboBox>(desk, "game").currentData(), "rabbit-matuszek");
        QCOMPARE(part<QComboBox>(desk, "scale").currentText(), "Square root");
    }

    void theSmallGamesAreMarkedByEfficiencyAndTheLayoutCanBeOverruled() {
        const Desk desk;
        const QByteArray starter = runWarren({"new", "demon", "--language", "python"}).bytes;
        QVERIFY(grade(desk, folderOf({{"ann_1_7_h.py", starter}, {"bob_2_text.html", ""}}), "5"));
        QCOMPARE(part<QComboBox>(desk, "scale").currentText(), "Efficiency");
        QCOMPARE(cell(desk, 0, ClassTable::Wins), "100.00%");
        QVERIFY(cell(desk, 0, ClassTable::Mark).toDouble() > 5 &&
                cell(desk, 0, ClassTable::Mark).toDouble() < 50);
        QCOMPARE(cell(desk, 1, ClassTable::Mark), "none");
        VERIFY_HAS(part<Notice>(desk).text(), "not a zero");
        QCOMPARE(part<QComboBox>(desk, "arrangement").currentText(), "Found: Canvas");
        desk.select("arrangement", "folder name");
        QVERIFY(waitForMarks(desk));
        QCOMPARE(cell(desk, 0, ClassTable::Student), "ann_1_7_h");
    }

    void aListedLossOpensAsItWasPlayed() {
        const Desk desk;
        QVERIFY(grade(
            desk, folderOf({{"a.py", pythonRabbit("return random.choice(Direction.ALL)")}}), "5"));
        part<QTableView>(desk).selectRow(0);
        auto& losses = part<LossList>(desk);
        part<QTabWidget>(desk).setCurrentWidget(&losses);
        int opened = 0;
        for (QTreeWidgetItemIterator item(&losses, QTreeWidgetItemIterator::NoChildren);
             *item != nullptr && opened < 4; ++item) {
            if ((*item)->parent() == nullptr)
                continue;
            losses.scrollToItem(*item);
            QTest::mouseClick(losses.viewport(), Qt::LeftButton, {},
                              losses.visualItemRect(*item).center());
            QVERIFY(desk.settle());
            VERIFY_HAS((*item)->text(0), QString("Step %1   %2")
                                             .arg(desk.timeline().end().outcome().steps)
                                             .arg(desk.game().board().id));
            ++opened;
        }
        QCOMPARE(opened, 4);
    }

    void theOptionsSayWhetherEachLanguageWorks() {
        const Desk desk;
        settings::toolchain("cpp").set("/bin/false");
        QStringList verdicts;
        desk.onDialog<OptionsDialog>([&](OptionsDialog& dialog) {
            const auto verdict = [&](const QString& name) {
                const QLabel& label = *dialog.findChild<QLabel*>(name + "Verdict");
                return QTest::qWaitFor([&] { return !label.text().startsWith("Trying"); }, 120'000)
                           ? label.text()
                           : QString();
            };
            verdicts << verdict("python") << verdict("cpp");
            QTest::keyClicks(dialog.findChild<QLineEdit*>("python"), "nowhere");
            QTest::keyClick(dialog.findChild<QLineEdit*>("python"), Qt::Key_Tab);
            Q_EMIT dialog.findChild<QLineEdit*>("python")->editingFinished();
            verdicts << verdict("python");
            dialog.reject();
        });
        desk.choose("actionOptions");
        VERIFY_HAS(verdicts.value(0), "It works: Python 3.");
        VERIFY_HAS(verdicts.value(1), QRegularExpression("does not work.*apt install g"));
        VERIFY_HAS(verdicts.value(2), "is not a program");
        QCOMPARE(settings::toolchain("python").get(), "");
    }
};

WARREN_TEST(ClassWindowTest)

} // namespace warren::test

#include "ClassWindowTest.moc"
