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

    static Gradebook::Filled fill(const QByteArray& bytes, const QString& title,
                                  const QMap<int, Gradebook::Result>& results) {
        const Gradebook book = Gradebook::read(bytes);
        return book.filled(book.columnTitled(title), 10, results);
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
    void onlyThisAssignmentsCellsChange() {
        const QByteArray canvas = sample("canvas");
        const auto filled =
            fill(canvas, "lab 3", {{0, {9.4}}, {1, {{}, true}}, {2, {}}, {3, {11}}});
        QCOMPARE(filled.bytes, QByteArray(canvas)
                                   .replace("A,9.00,,", "A,9.00,9.40,")
                                   .replace("A,7.50,,", "A,7.50,EX,")
                                   .replace("B,6.00,,", "B,6.00,11.00,"));
        QCOMPARE(filled.entered, 3);
    }

    void anExcuseInCanvasStandsAndAReplacedMarkIsReported() {
        const auto filled = fill(sample("canvas"), "Lab 2 (501)", {{0, {5}}, {4, {5}}});
        VERIFY_HAS(filled.bytes, "A,5.00,,");
        VERIFY_HAS(filled.bytes, "B,EX,,");
        VERIFY_HAS(filled.notes.join(' '), QRegularExpression("excused.*शर्मा.*replaced: Lee, Ann"));
    }

    void anyLanguageSeparatorAndEncodingComesBackAsItWent() {
        const QString german = QString::fromUtf8(sample("moodle-de"));
        const QString row = ";20,00;Ja;\"Freitag, 8. Mai 2026, 23:11\";-;";
        const QString expected =
            QString(german).replace(row, "17,50" + row + "\"<p>Sch&#246;n; &lt;b&gt;</p>\"");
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
            const auto filled = fill(encoded(german), {}, {{0, {8.75, false, "Schön; <b>"}}});
            QCOMPARE(filled.bytes, encoded(expected));
            VERIFY_HAS(filled.notes.join(' '), "out of 20");
        }
        const QByteArray tabbed = sample("canvas").replace(", ", "~").replace(',', '\t');
        VERIFY_HAS(fill(tabbed, "Lab 3", {{0, {1}}}).bytes, "A\t9.00\t1.00\t");
    }

    void moodleIsToldOfWhatItCannotTake() {
        const auto filled = fill(sample("moodle"), {}, {{0, {11}}, {1, {{}, true}}});
        VERIFY_HAS(filled.bytes, ",10.00,10.00,");
        QCOMPARE(filled.entered, 1);
        VERIFY_HAS(filled.notes.join(' '), QRegularExpression("above full marks.*cannot excuse"));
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
              {QByteArray(canvas).replace(",32,", ",3.2E+01,"), "is not a Canvas ID"},
              {sample("moodle").replace("A\",,10.00,Yes,\"Friday, 8 May 2026, 11:12",
                                        "A\",,N/A,Yes,\"11:12"),
               "Line 3: \"N/A\" is not the maximum"},
              {sample("moodle").replace("B\",,", "B\",good,"), "Line 4: \"good\" is not a grade"},
              {zipOf({{"sheet.xml", "x"}}), "spreadsheet"},
              {QByteArray("name,mark\nann,3\n"), "neither"},
              {QByteArray(), "neither"}})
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
                QCOMPARE(book.filled(book.columns[0], 10, {}).bytes, bytes);
                book.filled(book.columns[0], 10, {{0, {5, false, "a"}}});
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
        QCOMPARE(run.bytes, sample("canvas").replace("A,9.00,,", "A,9.00,0.00,"));
        VERIFY_HAS(run.err, "no work and so no mark: Li, Al; Li, Al; Núñez, Zoë;");
        VERIFY_HAS(run.err, "matches nobody there for certain: stranger");
    }
};

WARREN_TEST(GradebookTest)

} // namespace warren::test

#include "GradebookTest.moc"
