#include "classroom/markbook/MarkbookStore.h"
#include "core/Text.h"
#include "support/LearningSystems.h"

namespace warren::test {

/// A class goes from each learning system through Warren and back, and only its marks change.
class RoundTripTest : public QObject {
    Q_OBJECT

    /// Returns a rabbit that dodges for so many turns, so that each number earns another mark.
    static QByteArray tiringAfter(int turns) {
        return textOf(sourcePath("tests/players/dodger.py"))
            .replace("def decide(self):",
                     QString("def decide(self):\n        self.n = getattr(self, 'n', 0) + 1\n"
                             "        if self.n > %1: return None")
                         .arg(turns))
            .toUtf8();
    }

    static QStringList terms() { return {"--games", "200", "--seed", "5", "--points", "20"}; }

    static double markOf(const QByteArray& code) {
        return gradeOf("rabbit", scratchFile("alone/rabbit.py", code), 200, terms())["mark"]
            .toDouble();
    }

    /// Each group's number is also the number of a student who is not in it.
    static Course firstRound() {
        Course course{
            {{"Team_Red",
              15,
              {{11, "Ida", "Brook", "ibrook"}, {12, "Pia", "Stone", "pstone"}},
              {{tiringAfter(0), -30}}},
             {"Équipe: Zoë", 11, {{13, "Zoë", "Núñez", "znunez"}}, {{tiringAfter(100), 26}}},
             {"Owls", 13, {{14, "Omar", "Vale", "ovale"}}, {{tiringAfter(0), -40}}},
             {"Idle", 14, {{15, "Lena", "Weber", "lweber"}}, {}},
             {"Early", 12, {{16, "Ann", "Lee", "alee"}}, {{tiringAfter(70), -5}}}},
            {}};
        for (const char* login : {"ibrook", "pstone", "znunez", "ovale", "lweber", "alee"})
            course.live[login] = {};
        return course;
    }

    /// Does what the teacher does in the window where a system does not say who is in a group.
    static void nameTheMembers(const QString& path, const QStringList& ids) {
        MarkbookStore store(path);
        Markbook book = MarkbookStore::read(path);
        const QString group = std::ranges::find_if(book.students, [&](const Student& each) {
                                  return book.isUnmatched(each);
                              })->name;
        for (const QString& id : ids)
            book.setGroup(id, group);
        store.save(book, 1);
    }

private Q_SLOTS:
    void eachStudentGetsTheirOwnMarkAndNothingElseChanges_data() {
        QTest::addColumn<QStringList>("members");
        for (const char* system : {"canvas", "moodle", "sakai"})
            QTest::newRow(system) << QStringList();
        QTest::newRow("blackboard") << QStringList{"ibrook", "pstone"};
        QTest::newRow("brightspace") << QStringList{"11", "12"};
    }

    void eachStudentGetsTheirOwnMarkAndNothingElseChanges() {
        QFETCH(const QStringList, members);
        const QString name = QTest::currentDataTag();
        const LearningSystem system = learningSystems()[name];
        Course course = firstRound();
        const QString marking = scratchPath(name + ".marking");
        const auto download = [&] {
            return scratchFile(name + ".zip", zipOf(system.download(course)));
        };
        QCOMPARE(gradeClass("rabbit", download(),
                            terms() + QStringList{"--late", "10", "--due",
                                                  Course::due().toString(Qt::ISODate), "--save",
                                                  marking})
                     .json()["layout"],
                 name);

        course.teams[0].uploads.append({tiringAfter(85), -2, 1});
        course.teams[2].uploads.append({tiringAfter(50), -1});
        const QStringList grade{"grade", marking, "--save", marking};
        const QString exported = scratchFile(name + ".csv", system.exported(course));
        const QStringList column =
            name == "moodle" || name == "sakai" ? QStringList() : QStringList{"--column", "Lab 3"};
        QCOMPARE(
            runWarren(grade + QStringList{"--class", download(), "--gradebook", exported} + column)
                .status,
            0);
        if (!members.isEmpty())
            nameTheMembers(marking, members);
        QStringList more{"--gradebook", exported, "--feedback",
                         scratchPath(name + " feedback.zip")};
        if (name == "canvas")
            more << "--days-late"
                 << "Núñez, Zoë=2"
                 << "--groups"
                 << scratchFile("groups.csv", "name,canvas_user_id,group_name\nIda,11,Team_"
                                              "Red\nPia,12,Team_Red\nLena,15,\n");
        const Run run = runWarren(grade + more);
        QCOMPARE(run.status, 0);

        // Since the export, the teacher has entered other marks and a comment.
        for (Grades& grades : course.live)
            grades.essay = "14.00";
        course.live["lweber"] = {"3.00", "14.00", "Seen on paper."};
        QMap<QString, Grades> expected = course.live;
        expected["ibrook"].lab = expected["pstone"].lab = twoPlaces(markOf(tiringAfter(85)));
        expected["znunez"].lab = twoPlaces(markOf(tiringAfter(100)) - 4);
        expected["ovale"].lab = twoPlaces(markOf(tiringAfter(50)));
        expected["alee"].lab = twoPlaces(markOf(tiringAfter(70)));
        system.import(course, name == "sakai" ? readFile(more[3], megabyte) : run.bytes);
        QSet<QString> distinct{twoPlaces(markOf(tiringAfter(0)))};
        for (const auto& [login, grades] : expected.toStdMap()) {
            QVERIFY2(course.live[login] == grades,
                     qPrintable(login + ": " + course.live[login].lab + " for " + grades.lab +
                                '\n' + run.err));
            distinct.insert(grades.lab);
        }
        QCOMPARE(course.live.size(), expected.size());
        QCOMPARE(distinct.size(), 6);
        VERIFY_HAS(run.err, ": left out. The download has no work of theirs.");
        QCOMPARE(unzipped(more[3]).size(), name == "sakai" ? 5 : 4);
    }
};

WARREN_TEST(RoundTripTest)

} // namespace warren::test

#include "RoundTripTest.moc"
