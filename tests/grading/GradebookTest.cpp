#include "classroom/gradebooks/ImportFile.h"
#include "classroom/gradebooks/Matching.h"
#include "core/Files.h"
#include "core/Random.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QStringEncoder>

namespace warren::test {

class GradebookTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) {
        return readFile(sourcePath("tests/data/gradebooks/" + name + ".csv"), megabyte);
    }

    static ImportFile fill(const QByteArray& bytes, const QString& title,
                           const QMap<int, ImportFile::Mark>& marks) {
        const Gradebook book = Gradebook::read(bytes);
        return ImportFile::of(book, book.columnTitled(title), 10, marks);
    }

    /// The IDs of each claim's entries.
    static QStringList matched(const QString& name, const QString& layout,
                               const QList<StudentIdentity>& claims) {
        const Gradebook book = Gradebook::read(sample(name));
        QStringList all;
        for (const QList<int>& entries : matchEntries(book, claims, layout)) {
            QStringList ids;
            for (const int entry : entries)
                ids.append(book.entries[entry].id);
            all.append(ids.join('+'));
        }
        return all;
    }

private Q_SLOTS:
    void onlyThisAssignmentAndItsMarkedStudentsAreSent() {
        QCOMPARE(fill(sample("canvas"), "lab 3", {{0, {9.4}}, {1, {}}, {3, {11}}}).bytes,
                 "Student,ID,SIS User ID,SIS Login ID,Section,Lab 3 (502)\n"
                 "    Points Possible,,,,,10.00\n"
                 "\"Lee, Ann\",31,s31,alee,A,9.40\n"
                 "\"Núñez, Zoë\",32,s32,znunez,A,EX\n"
                 "\"Li, Al\",34,s34,ali2,B,11.00\n");
    }

    void anExcuseInCanvasStands() {
        const auto filled = fill(sample("canvas"), "Lab 2 (501)", {{0, {5}}, {4, {5}}});
        QCOMPARE(filled.entered.keys(), QList{0});
        VERIFY_HAS(filled.refused[4], "excused");
    }

    void aSpreadsheetsChangesGiveTheSameFile() {
        const QByteArray tidy = "Student,ID,SIS User ID,Section,Lab (7)\nPoints "
                                "Possible,,,,20.00\nAnn,31,,A,\nBob,32,,A,\n";
        const QByteArray sorted =
            "Lab (7),Section,Notes,SIS User ID,ID,Student\n,A,x,1.23457E+11,3.1E+01,Ann\n"
            "15,,,,,Mean\n,A,y,,32.0,Bob\n2.00E+01,,,,,Points Possible\n";
        QCOMPARE(fill(sorted, {}, {{0, {5}}, {1, {6}}}).bytes,
                 fill(tidy, {}, {{0, {5}}, {1, {6}}}).bytes);
        VERIFY_HAS(fill(sorted, {}, {{0, {5}}}).bytes, "Ann,31,,A,10.00");
    }

    void moodlesGradeIsFoundByWhatItIs() {
        const auto titlesOf = [](const QByteArray& headings) {
            return Gradebook::read(headings + "\nP 1,Ann,Done,,,10.00,Ja\n").titles();
        };
        QCOMPARE(titlesOf("Identifier,Full name,Status,Grade,Notes,Maximum Grade,X"),
                 QStringList("Grade"));
        QCOMPARE(titlesOf("ID,Name,Status,Bewertung,Notizen,Bestwertung,Bewertung änderbar"),
                 QStringList("Bewertung"));
        QCOMPARE(titlesOf("Id,Nm,St,Aa,Bb,Cc,Dd"), (QStringList{"Aa", "Bb"}));
    }

    void blackboardTakesCommentsAsHtml() {
        const QByteArray heading = "Lab 3 [Total Pts: 45 Score] |409581";
        const QByteArray exported = "Last Name\tFirst Name\tUsername\t" + heading +
                                    "\tGrading Notes\tNotes Format\tFeedback to Learner\tFeedback "
                                    "Format\nLee\tAnn\talee\tNeeds Grading\t\t\t\tSMART_TEXT\n";
        QCOMPARE(fill(exported, "Lab 3", {{0, {8, "a < b"}}}).bytes,
                 "Last Name\tFirst Name\tUsername\t" + heading +
                     "\tFeedback to Learner\tFeedback Format\nLee\tAnn\talee\t36.00\t<p>a &lt; "
                     "b</p>\tHTML\n");
    }

    void anyLanguageSeparatorAndEncodingComesBackAsItWent() {
        const QString german = QString::fromUtf8(sample("moodle-de"));
        const QString row = ";20,00;Ja;\"Freitag, 8. Mai 2026, 23:11\";-;";
        const QString expected =
            QString(german.section('\n', 0, 1) + '\n')
                .replace(row, "17,50" + row + "\"<p>Sch&#246;n; &lt;b&gt;</p>\"");
        QVERIFY(expected != german);
        using Encoder = std::function<QByteArray(const QString&)>;
        for (const Encoder& encoded : std::initializer_list<Encoder>{
                 [](const QString& text) { return text.toUtf8(); },
                 [](const QString& text) { return text.toLatin1(); },
                 [](const QString& text) {
                     return "\xEF\xBB\xBF" + QString(text).replace("\n", "\r\n").toUtf8();
                 },
                 [](const QString& text) -> QByteArray {
                     return QStringEncoder(QStringEncoder::Utf16LE,
                                           QStringEncoder::Flag::WriteBom)(text);
                 }}) {
            const auto filled = fill(encoded(german), {}, {{0, {8.75, "Schön; <b>"}}});
            QCOMPARE(filled.bytes, encoded(expected));
            VERIFY_HAS(filled.notes.join(' '), "out of 20");
        }
        const QByteArray tabbed = sample("canvas").replace(", ", "~").replace(',', '\t');
        VERIFY_HAS(fill(tabbed, "Lab 3", {{0, {1}}}).bytes, "A\t1.00\n");
    }

    void moodleIsToldOfWhatItCannotTake() {
        const auto filled = fill(sample("moodle"), {}, {{0, {11}}, {1, {}}});
        VERIFY_HAS(filled.bytes, ",10.00,10.00,");
        QCOMPARE(filled.entered.size(), 1);
        VERIFY_HAS(filled.refused[1], "cannot excuse");
        VERIFY_HAS(filled.notes.join(' '), "above full marks");
    }

    void aByteOrderMarkNeverComesBeforeAQuotationMark() {
        const QByteArray quoted = "\xEF\xBB\xBF\"Student\"" + sample("canvas").mid(7);
        QVERIFY(fill(quoted, "Lab 3", {}).bytes.startsWith("\xEF\xBB\xBFStudent,ID,"));
    }

    void aNameIsOneLineOfPlainText() {
        const QString text = QString(sample("moodle"))
                                 .replace("Ann Lee", "Ann\n\tLee")
                                 .normalized(QString::NormalizationForm_D);
        const Gradebook book = Gradebook::read(text.toUtf8());
        QCOMPARE(book.entries[0].name, "Ann Lee");
        QCOMPARE(book.entries[1].name, "Zoë Núñez");
    }

    void nobodyIsGuessed() {
        QCOMPARE(matched("canvas", "canvas", {{"x", "33"}, {"leeann", "99"}, {"x", "34"}}),
                 (QStringList{"33", "", "34"}));
        // Two students are called Al Li.
        QCOMPARE(
            matched("canvas", "folders",
                    {{"Ann Lee"}, {"nunez_zoe"}, {"Al Li"}, {"ali2"}, {"प्रिया शर्मा"}, {"Ann"}}),
            (QStringList{"31", "32", "", "34", "35", ""}));
        QCOMPARE(matched("canvas", "folders", {{"annlee"}, {"Lee Ann"}}), (QStringList{"", ""}));
        QCOMPARE(matched("canvas", "folders", {{"annlee"}, {"Al Li", {}, "33"}}),
                 (QStringList{"31", "33"}));
        // Another system's number means nothing here.
        QCOMPARE(matched("canvas", "moodle", {{"Someone Else", "31"}}), QStringList(""));
        QCOMPARE(matched("moodle", "moodle", {{"Team B", "4711"}, {"Ann Lee", "4711"}}),
                 (QStringList{"4713+4714", "4711"}));
    }

    void damageIsRefusedWithItsCause() {
        const QByteArray canvas = sample("canvas");
        for (const auto& [bytes, cause] :
             {std::pair{canvas.left(canvas.indexOf("Zo")), "Line 5: A quotation is never closed"},
              {canvas.left(canvas.indexOf("7.50")), "Line 5: It has too few cells"},
              {QByteArray(canvas).replace(",32,", ",31,"), "listed a second time"},
              {QByteArray(canvas).replace(",32,", ",3.2E+07,"), "cut it short"},
              {QByteArray(canvas).replace(",32,", ",x32,"), "is not a Canvas ID"},
              {sample("moodle").replace("A\",,10.00,Yes,\"Friday, 8 May 2026, 11:12",
                                        "A\",,N/A,Yes,\"11:12"),
               "Line 3: \"N/A\" is not the maximum"},
              {sample("moodle").replace("B\",,", "B\",good,"), "Line 4: \"good\" is not a grade"},
              {zipOf({{"sheet.xml", "x"}}), "spreadsheet"},
              {QByteArray("name,mark\nann,3\n"), "not a gradebook"},
              {QByteArray(), "not a gradebook"}})
            VERIFY_HAS(errorOf([bytes = bytes] { Gradebook::read(bytes); }), cause);
        VERIFY_HAS(errorOf([&] { fill(canvas, {}, {}); }), "Lab 2 (501); Lab 3 (502)");
    }

    void aGradebookThatIsReadAtAllLosesNoByte() {
        Random random(17);
        int read = 0;
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = sample(QStringList{"canvas", "moodle", "moodle-de"}.at(round % 3));
            bytes[random.nextInt(static_cast<int>(bytes.size()))] = "\",;\n\r\t0\xFF"[round % 8];
            errorOf([&] {
                const Gradebook book = Gradebook::read(bytes);
                QCOMPARE(book.sheet.bytes(), bytes);
                ImportFile::of(book, book.columns[0], 10, {{0, {5, "a"}}});
                ++read;
            });
        }
        QVERIFY(read > 100);
    }

    void theCommandPrintsItFilledIn() {
        const QString path = folderOf(
            {{"leeann_31_7_r.py", pythonRabbit("(")}, {"stranger_77_8_r.py", pythonRabbit("(")}});
        const QStringList command{
            "grade",   "rabbit", "--class",     path,
            "--games", "5",      "--gradebook", sourcePath("tests/data/gradebooks/canvas.csv")};
        const Run vague = runWarren(command);
        QCOMPARE(vague.status, 2);
        VERIFY_HAS(vague.err, "--column");
        const Run run = runWarren(command + QStringList{"--column", "Lab 3"});
        QCOMPARE(run.out.section('\n', 2), "\"Lee, Ann\",31,s31,alee,A,0.00\n");
        VERIFY_HAS(run.err, "no work and so no mark: Li, Al; Li, Al; Núñez, Zoë;");
        VERIFY_HAS(run.err, "matches nobody there for certain: stranger");
    }
};

WARREN_TEST(GradebookTest)

} // namespace warren::test

#include "GradebookTest.moc"
