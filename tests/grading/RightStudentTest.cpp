#include "classroom/reports/ClassReport.h"
#include "classroom/reports/Delivery.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

namespace warren::test {

/// No work is lost on its way in, and no mark goes to someone else on its way out.
class RightStudentTest : public QObject {
    Q_OBJECT

    static Markbook markingOf(const QStringList& paths, const QByteArray& gradebook = {}) {
        Files files;
        for (const QString& path : paths)
            files.append({path, path.endsWith(".py")
                                    ? pythonRabbit("x = '" + path.toUtf8().toHex() + '\'')
                                    : QByteArray()});
        const Cancel never;
        Markbook book =
            Markbook::of(Download(scratchFile("class.zip", zipOf(files)), nullptr, never),
                         Assignment::named("rabbit"), 5, never);
        if (!gradebook.isEmpty())
            book.setGradebook(Gradebook::read(gradebook), {});
        return book;
    }

    /// Lists each row as "name=ID+ID", with its IDs in the gradebook.
    static QString rowsOf(const Markbook& book) {
        QStringList rows;
        for (const Student& student : book.students) {
            QStringList ids;
            for (const int entry : student.entries)
                ids << book.gradebook->entries[entry].id;
            ids.sort();
            if (!student.isMissing())
                rows << student.name + (book.gradebook ? '=' + ids.join('+') : QString());
        }
        return rows.join(' ');
    }

    static QByteArray canvas() {
        return "Student,ID,Section,Lab (7)\nPoints Possible,,,100\n\"Brook, Ida\",1,A,\n\"Vale, "
               "Omar\",2,A,\n\"Stone, Pia\",3,A,\n";
    }

private Q_SLOTS:
    void everyDownloadIsReadInAnyLanguageFlatOrInFolders() {
        for (const auto& [paths, layout, rows] : QList<std::tuple<QStringList, QString, QString>>{
                 {{". Wulan_2_assignsubmission_file/r.py", ".NET fans_3_assignsubmission_file_r.py",
                   ".DS_Store"},
                  "moodle",
                  ". Wulan .NET fans"},
                 {{"TP_ida_Tentative_2026-10-09-21-10-00.txt",
                   "TP_ida_Tentative_2026-10-09-21-10-00_r.py"},
                  "blackboard",
                  "ida"},
                 {{"a/TP_ida_Versuch_2026-10-09-21-10-00_r.py",
                   "b/TP_omar_Versuch_2026-10-09-21-10-00_r.py"},
                  "blackboard",
                  "ida omar"},
                 {{"1-7 - Ida - 2026年10月9日 下午905 - r.py", "index.html"}, "brightspace", "Ida"},
                 {{"Lab (2)/grades.csv", "Lab (2)/Brook, Ida(ib)/Adjuntos del envio/r.py",
                   "Lab (2)/Vale, Omar(ov)/comments.txt"},
                  "sakai",
                  "Brook, Ida"},
                 {{"Lab/Brook, Ida(ib)_Adjuntos del envio_r.py", "Lab/Brook, Ida(ib)_comments.txt"},
                  "sakai",
                  "Brook, Ida"},
                 {{"Lab_grades.csv", "Lab_Brook, Ida(ib)_Submission attachment(s)_r.py"},
                  "sakai",
                  "Brook, Ida"},
                 {{"Ida (ib)/src/r.py", "Omar (ov)/r.py"}, "folders", "Ida (ib) Omar (ov)"}}) {
            const Markbook book = markingOf(paths);
            QCOMPARE(book.layout->name + ": " + rowsOf(book), layout + ": " + rows);
            for (const Student& student : book.students)
                QCOMPARE(student.work().sources.value(0).name, "r.py");
        }
        VERIFY_HAS(markingOf({"ann/r.py", ".bob/r.py", "cy/r.py"}).contents,
                   "Hidden, and so left out: .bob.");
        QVERIFY(markingOf({"TP_ida_attempt_2026-10-09-21-10-00.txt"}).students[0].work().hasTyped);
    }

    void aMoodleGroupsNumberIsNeverAStudents() {
        const QStringList groups{"Team Red_12_assignsubmission_file/r.py",
                                 "Lab 2 Owls_10_assignsubmission_file/r.py",
                                 "Gone_11_assignsubmission_file/r.py"};
        const QList<QByteArrayList> people{
            {"Identifier", "Full name", "Status", "Group", "Grade", "Maximum Grade",
             "Grade can be changed"},
            {"Participant 10", "Ida Brook", "Submitted - ", "Team_Red", "", "10.00", "Yes"},
            {"Participant 11", "Omar Vale", "Submitted - ", "Team_Red", "", "10.00", "Yes"},
            {"Participant 12", "Pia Stone", "No submission", "Idle", "", "10.00", "Yes"},
            {"Participant 13", "Ravi Moor", "Submitted - ", "Lab 2: Owls", "", "10.00", "Yes"}};
        for (const bool isGerman : {false, true}) {
            const auto sheet = [&](const QList<int>& columns) {
                QList<QByteArrayList> rows = people;
                if (isGerman)
                    rows[0] = {"ID",
                               "Name",
                               "Status",
                               "Gruppe",
                               "Bewertung",
                               "Bestwertung",
                               "Bewertung kann geändert werden"};
                QByteArray bytes;
                for (const QByteArrayList& row : std::as_const(rows)) {
                    for (const int column : columns)
                        bytes += row[column] + (column == columns.last() ? '\n' : ',');
                }
                return bytes;
            };
            for (const QList<int>& columns :
                 {QList{0, 1, 2, 3, 4, 5, 6}, {0, 2, 3, 4, 5, 6}, {4, 6, 1, 0, 5, 2, 3}})
                QCOMPARE(rowsOf(markingOf(groups, sheet(columns))),
                         "Gone= Lab 2 Owls=13 Team Red=10+11");
            QCOMPARE(rowsOf(markingOf({"Participant_12_assignsubmission_file/r.py"},
                                      sheet({0, 2, 4, 5, 6}))),
                     "Participant=12");
            QCOMPARE(rowsOf(markingOf(groups, sheet({0, 1, 2, 4, 5, 6}))),
                     "Gone= Lab 2 Owls= Team Red=");
        }
    }

    void nothingThatCouldReplaceACanvasGroupsMarkIsSent() {
        Markbook book = markingOf({"teamred_1_9_r.py"}, canvas());
        QCOMPARE(book.zeroMissing(), (QStringList{"Stone, Pia", "Vale, Omar"}));
        book.judge(1, {.mark = 80});
        book.judge(0, {.mark = 0, .entryId = "3"});
        const auto sent = [&] {
            return QString(Delivery::ofMarks(Report::of(book)).gradebook).section('\n', 2);
        };
        QCOMPARE(sent(), "\"Brook, Ida\",1,A,80.00\n");
        VERIFY_HAS(errorOf([&] {
                       book.setGroups({{"1", "Team Blue"}, {"2", "Team Red"}});
                   }),
                   "not this assignment's groups");
        book.setGroups({{"1", "Team Red"}, {"2", "Team Red"}, {"3", "Team Blue"}});
        QCOMPARE(sent(),
                 "\"Brook, Ida\",1,A,80.00\n\"Vale, Omar\",2,A,80.00\n\"Stone, Pia\",3,A,0.00\n");
    }

    void twoUploadsByAGroupAreOneSubmissionAndNamesakesAreNot() {
        const Markbook both = markingOf({"teamred_1_9_r.py", "teamred_2_10_r.py"}, canvas());
        QCOMPARE(rowsOf(both), "teamred=1+2");
        QCOMPARE(both.students[1].attempts.size(), 2);
        Markbook book = markingOf({"teamred_1_9_r.py", "stonepia_3_8_r.py"});
        book.add(markingOf({"teamred_2_10_r.py", "stonepia_3_8_r.py"}));
        QCOMPARE(rowsOf(book), "stonepia teamred");
        book.add(markingOf({"stonepia_4_11_r.py"}));
        QCOMPARE(rowsOf(book), "stonepia stonepia (4) teamred");
    }

    void anAnonymousAssignmentIsExplainedAndItsDecisionsOutliveIt() {
        Markbook book = markingOf({"anon_Qx7_9001_r.py"}, canvas());
        VERIFY_HAS(Report::of(book).rosterNotes().join(' '), "until its grades are posted");
        QCOMPARE(book.zeroMissing().size(), 3);
        book.judge(0, {.mark = 7});
        Markbook named = markingOf({"valeomar_2_9001_r.py"});
        named.students[0].attempts[0].work = book.students[0].work();
        book.add(named);
        QCOMPARE(rowsOf(book), "valeomar=2");
        QCOMPARE(Report::of(book).students.last().mark, 7);
    }

    void aSecondImportIntoMoodleIsNotSkippedSilently() {
        const QString marking = scratchPath("twice.marking");
        const QStringList send{"--gradebook", sourcePath("tests/data/gradebooks/moodle.csv"),
                               "--save", marking};
        const QString work =
            folderOf({{"Ann Lee_4711_assignsubmission_file/r.py", pythonRabbit("(")}});
        QVERIFY(!runWarren(QStringList{"grade", "rabbit", "--class", work, "--games", "5"} + send)
                     .err.contains("already sent"));
        VERIFY_HAS(runWarren(QStringList{"grade", marking} + send).err, "already sent");
    }
};

WARREN_TEST(RightStudentTest)

} // namespace warren::test

#include "RightStudentTest.moc"
