#include "classroom/download/Download.h"
#include "games/Catalog.h"
#include "platform/System.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QDateTime>

#include <fstream>

namespace warren::test {

class LayoutTest : public QObject {
    Q_OBJECT

    struct Student {
        QString name;
        int id;
        QString tag() const { return "# of " + QString::number(id) + '.'; }
    };

    /// Where a system puts a student's file from their upload number `upload`.
    static QString placeOf(const QString& layout, const Student& one, int upload,
                           const QString& file) {
        static int attachment = 7'100'000;
        const QString id = QString::number(one.id);
        const QDateTime time(QDate(2026, 3, 9).addDays(upload), QTime(11 - 2 * upload, 5));
        if (layout == "canvas")
            return QString("%1%2_%3_%4_%5")
                .arg(one.name.toLower().replace(' ', '_'), one.id % 3 == 0 ? "_LATE" : "", id,
                     QString::number(++attachment), file);
        if (layout == "canvas, anonymous")
            return QString("%1anon_x%2_%3_%4")
                .arg(one.id % 3 == 0 ? "LATE_" : "", id, QString::number(++attachment), file);
        if (layout == "moodle")
            return one.name + '_' + id + "_assignsubmission_file" +
                   QStringList{"/", "_/", "_"}[one.id % 3] + file;
        if (layout == "blackboard")
            return "Lab_2_hunt_u_" + id + "_attempt_" + time.toString("yyyy-MM-dd-HH-mm-ss") + '_' +
                   file;
        if (layout == "brightspace")
            return id + "-500 - " + one.name + " - " +
                   QLocale::c().toString(time, "MMM d, yyyy hmm AP") +
                   (one.id % 2 == 0 ? "/" : " - ") + file;
        if (layout == "sakai")
            return "Lab (2)/" + one.name + '(' + id + ")/Submission attachment(s)/" + file;
        if (layout == "gradescope")
            return "export/submission_" + id + '/' + file;
        if (layout == "github")
            return "hunt-lab-" + id + "-x/" + file;
        return "week 3/" + one.name + id + '/' + file;
    }

    static Files classIn(const QString& layout, const QList<Student>& students, Random& random) {
        Files files;
        QByteArray metadata = "---\n";
        for (const Student& one : students) {
            const QByteArray tag = one.tag().toUtf8();
            if (layout == "google") {
                files.append({files.isEmpty() ? QString("class/rabbit.py")
                                              : QString("class/rabbit(%1).py").arg(files.size()),
                              pythonRabbit("pass", tag)});
                continue;
            }
            const QString name = QStringList{"rabbit.py", "2026_10_rabbit.py", "my rabbit - v_2.py",
                                             "1_rabbit.py"}[random.nextInt(4)];
            files.append({placeOf(layout, one, 0, name), pythonRabbit("pass", "# an earlier try")});
            files.append({placeOf(layout, one, 0, "ways.py"), tag});
            files.append(
                {placeOf(layout, one, 1, name), pythonRabbit("pass", "import ways " + tag)});
            if (layout == "blackboard")
                files.append({placeOf(layout, one, 1, "").chopped(1) + ".txt",
                              QString("Name: %1 (u_%2)\r\nAssignment: Lab")
                                  .arg(one.name)
                                  .arg(one.id)
                                  .toUtf8()});
            if (layout == "sakai")
                files.append({placeOf(layout, one, 1, "rabbit.py")
                                  .replace("Submission attachment", "Feedback Attachment"),
                              pythonRabbit("pass")});
            if (layout == "github")
                files.append({placeOf(layout, one, 1, ".git/HEAD"), "ref"});
            metadata += QString("submission_%1:\n  :submitters:\n  - :name: '%2'\n    :sid: '%1'\n "
                                " :history:\n  - :name: not them\n")
                            .arg(QString::number(one.id), QString(one.name).replace("'", "''"))
                            .toUtf8();
        }
        const QMap<QString, QString> own{{"brightspace", "index.html"},
                                         {"sakai", "Lab (2)/grades.csv"},
                                         {"gradescope", "export/submission_metadata.yml"}};
        if (own.contains(layout))
            files.append({own[layout], metadata});
        return files;
    }

    static QJsonObject graded(const QByteArray& zip, const QStringList& more = {}) {
        return gradeClass("rabbit", scratchFile("class.zip", zip), more).json();
    }

private Q_SLOTS:
    void eachStudentComesBackOnceWithTheirOwnFiles_data() {
        QTest::addColumn<bool>("hasNames");
        for (const char* layout : {"moodle", "blackboard", "brightspace", "sakai", "gradescope"})
            QTest::newRow(layout) << true;
        for (const char* layout : {"canvas", "canvas, anonymous", "github", "google", "folders"})
            QTest::newRow(layout) << false;
    }

    void eachStudentComesBackOnceWithTheirOwnFiles() {
        QFETCH(bool, hasNames);
        const QString layout = QTest::currentDataTag();
        const QStringList names{"Zoë Núñez",   "李 明",       "Al Li",  "Al Li",
                                "O'Neil, Sam", "team 1",      "team 2", "Ann-Marie - Roy",
                                "lab 2026 10", "Ravi (late)", "अनु",     "=cmd",
                                "al li"};
        Random random(13);
        for (int round = 0; round < 30; ++round) {
            QList<Student> students;
            for (int count = random.randomInt(2, 12); count > 0; --count)
                students.append({names[random.nextInt(static_cast<int>(names.size()))],
                                 4000 + 20 * count + random.nextInt(20)});
            const Files files = classIn(layout, students, random);
            const Cancel never;
            const Download download(round % 3 == 0 ? folderOf(files)
                                                   : scratchFile("class.zip", zipOf(files)),
                                    nullptr, never);
            QCOMPARE(download.roster().layout->name, layout.section(',', 0, 0));
            QCOMPARE(std::ssize(download.submissions()), students.size());
            QSet<QString> rows;
            QSet<int> found;
            qint64 accounted = download.roster().systemFiles.size();
            for (const ListedWork& submission : download.submissions()) {
                const QList<SourceFile> own =
                    findPlayer(download.filesOf(submission), {&catalog::game("rabbit")})
                        .source.value_or(Source())
                        .files;
                QCOMPARE(own.size(), layout == "google" ? 1 : 2);
                const auto one =
                    std::find_if(students.begin(), students.end(), [&](const Student& student) {
                        return own[0].text.contains(student.tag());
                    });
                QVERIFY2(one != students.end() && own.last().text.contains(one->tag()),
                         qPrintable(submission.name));
                QVERIFY2(!hasNames || submission.name.startsWith(one->name),
                         qPrintable(submission.name));
                QCOMPARE(submission.timing.isLate == true,
                         layout.startsWith("canvas") && one->id % 3 == 0);
                if (hasNames || layout == "canvas")
                    VERIFY_HAS(submission.userId, QString::number(one->id));
                rows.insert(submission.name);
                found.insert(one->id);
                accounted += submission.fileCount;
            }
            QCOMPARE(rows.size(), students.size());
            QCOMPARE(found.size(), students.size());
            // In a folder, a second file of one name has already replaced the first.
            if (round % 3 != 0)
                QCOMPARE(accounted, files.size() - (layout == "github" ? students.size() : 0));
        }
    }

    void aYearIsNotACanvasUser() {
        const QByteArray zip = zipOf({{"mira_2026_10_rabbit.py", pythonRabbit("pass")},
                                      {"omar_2026_11_rabbit.py", pythonRabbit("pass")}});
        const QJsonObject result = graded(zip);
        QCOMPARE(column(result, "student"),
                 (QStringList{"mira_2026_10_rabbit", "omar_2026_11_rabbit"}));
        QCOMPARE(result["layout"], "folders");
        const QJsonObject overruled = graded(zip, {"--layout", "canvas"});
        QCOMPARE(column(overruled, "student"), (QStringList{"mira", "omar"}));
        QCOMPARE(overruled["layout"], "canvas");
        VERIFY_HAS(gradeClass("rabbit", scratchPath("class.zip"), {"--layout", "slate"}).err,
                   "canvas, github");
        VERIFY_HAS(gradeClass("rabbit", scratchPath("class.zip"), {"--format", "text"}).out,
                   "Layout: a folder or file for each student. Students: 2. Their files: 2.");
    }

    void typedWorkAndStraysGetRowsThatSaySo() {
        const QJsonObject canvas = graded(zipOf({{"ann_1_7_r.py", pythonRabbit("pass")},
                                                 {"bob_LATE_2_text.html", "x"},
                                                 {"cy_3_link.html", "x"},
                                                 {"notes.pdf", "x"}}));
        QCOMPARE(column(canvas, "status"), (QStringList{"ok", "typed", "typed", "no-player"}));
        QCOMPARE(column(canvas, "mark")[1], "null");
        const QJsonObject moodle =
            graded(zipOf({{"Default group_assignsubmission_file_r.py", pythonRabbit("pass")},
                          {"Eve_9_assignsubmission_onlinetext/onlinetext.html", "x"}}));
        QCOMPARE(column(moodle, "student"), (QStringList{"Default group", "Eve"}));
        QCOMPARE(column(moodle, "status"), (QStringList{"ok", "typed"}));
    }

    void oddEntriesCostNobodyTheirRow() {
        const QByteArray still = pythonRabbit("pass");
        QByteArray deflate64 = zipOf({{"rabbit.py", still}});
        deflate64[8] = deflate64[deflate64.lastIndexOf("PK\1\2") + 10] = 9;
        QByteArray zip = zipOf({{"/", ""},
                                {"ann/rabbit.py", still},
                                {"ann/old.zip", "cut off"},
                                {"bob/rabbit.py", pythonRabbit("(")},
                                {"bob/rabbit.py", still},
                                {"cy/work.zip", deflate64},
                                {"Jos@/rabbit.py", still},
                                {"Jos#/rabbit.py", still},
                                {"dé%/rabbit.py", still}});
        const QJsonObject result = graded(
            zip.replace("Jos@", "Jos\x82").replace("Jos#", "Jos\xE9").replace("é%/", "é\xFF/"));
        QCOMPARE(column(result, "student"),
                 (QStringList{"ann", "bob", "cy", "entry 9"} +
                  (platform::isWindows ? QStringList{"José", "JosΘ"}
                                       : QStringList{"Jos%82", "Jos%E9"})));
        QCOMPARE(column(result, "status"),
                 (QStringList{"unreadable", "ok", "unreadable", "unreadable", "ok", "ok"}));
        VERIFY_HAS(column(result, "reason")[0], "old.zip");
        VERIFY_HAS(column(result, "reason")[2], "Deflate64");

        const QString folder = folderOf({{"ann/rabbit.py", still}});
        std::ofstream(folder.toStdString() + "/Jos\x82.py") << still.toStdString();
        QCOMPARE(column(gradeClass("rabbit", folder).json(), "status"), (QStringList{"ok", "ok"}));
    }
};

WARREN_TEST(LayoutTest)

} // namespace warren::test

#include "LayoutTest.moc"
