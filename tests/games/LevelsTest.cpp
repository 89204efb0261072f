#include "games/Catalog.h"
#include "support/Suite.h"

#include <QStringEncoder>

namespace warren::test {

class LevelsTest : public QObject {
    Q_OBJECT

    static QString bodyOf(const QByteArray& bytes) {
        return bodyOf(catalog::boardInFile(scratchFile("level", bytes)));
    }

    static QString bodyOf(const Board& board) {
        return catalog::gameOf(board).levelBody(*catalog::start(board));
    }

    static QStringList samples() {
        QStringList texts;
        for (const char* name : {"cornered.field", "pillars.puzzle", "crypt.maze"})
            texts.append(textOf(sourcePath("tests/data/") + name));
        return texts;
    }

private Q_SLOTS:
    void storedBoardsPinWhatIdsMean() {
        const QStringList boards =
            textOf(sourcePath("tests/data/boards.txt")).split("== ", Qt::SkipEmptyParts);
        QVERIFY(boards.size() >= 20);
        for (const QString& board : boards)
            QCOMPARE(bodyOf(Board{board.section('\n', 0, 0)}), board.section('\n', 1));
    }

    void howAFileIsTypedOrSavedChangesNothing() {
        for (const QString& text : samples()) {
            const QString clean = bodyOf(text.toUtf8());
            const auto changed = [&](const QString& from, const QString& to) {
                return QString(text).replace(from, to);
            };
            for (const QString& variant :
                 {text.toUpper(), changed("\n", "\r\n"), changed("\n", "\r"), changed(" ", "\t"),
                  changed("\n", "  \n\n  "), changed(". ", ".,"), changed(". ", "."),
                  changed(",", " "), changed(":", " : "), changed(" ", QChar(0xA0)),
                  changed("\n", ",,\n"), "\n// mine\n" + text.trimmed(),
                  changed("\n", " // note\n")})
                QCOMPARE(bodyOf(variant.toUtf8()), clean);
            for (const auto encoding :
                 {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
                QCOMPARE(bodyOf(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)),
                         clean);
        }
    }

    void changingALevelsRulesChangesNothingElse() {
        const QString text = "// mine\nRabbit // old\ntitle: T\nseed: 77\nR..\n...\n..F\n";
        QCOMPARE(LevelText::forGame(text, "rabbit-matuszek"),
                 QString(text).replace("Rabbit", "rabbit-matuszek"));
    }

    void roomsMayHaveNamesOfSeveralWords() {
        VERIFY_HAS(bodyOf("demon\ndemon: north tower\ngreat hall: n north tower e great "
                          "hall\nnorth tower: s great hall"),
                   "great hall: north north tower, east great hall");
    }

    void badLevelsNameTheirLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        const auto row = [](const char* cause, const QString& text, int line) {
            QTest::newRow(cause) << text << line;
        };
        row("not a game", "// hello\nchess\n", 2);
        row("no level", "\n", 1);
        row("ragged", "rabbit\nR..\n..\n..F", 3);
        row("unknown symbol", "puzzle\n...\n.x.\n...", 3);
        row("second rabbit", "rabbit\nR..\n..R\n..F", 3);
        row("no fox", "rabbit\nR..\n...\n...", 2);
        row("too small", "rabbit\nRF", 2);
        row("limit of 32", "puzzle\n" + QString("...\n").repeated(33), 34);
        row("limit of 254", "rabbit\n" + QString(255, '.'), 2);
        row("unknown setting", "puzzle\ncolour: red\n...\n...\n...", 2);
        row("already given", "puzzle\non: red\non: none\n...\n...\n...", 3);
        row("outside the room", "puzzle\nstart: 3, 0\n...\n...\n...", 2);
        row("on a pillar", "puzzle\n...\n...\n.#.", 4);
        row("unsolvable", "puzzle\ndoor: 1, 0\non: red\n...\n...\n...", 2);
        row("newer Warren", "puzzle\nversion: 2\n...\n...\n...", 2);
        row("leads to no room", "demon\ndemon: b\na: north c\nb: south a", 3);
        row("has no door", "demon\ndemon: b\na: north b\nb:", 4);
        row("no demon", "demon\na: north b\nb: south a", 1);
        row("unreachable", "demon\ndemon: b\na: north a\nb: south a", 2);
        row("trapped", "demon\ndemon: b\na: north b, east c\nb: south a\nc: north c", 5);
        QString huge = "demon\n";
        for (int room = 0; room <= 4096; ++room)
            huge += QString("r%1: north r0\n").arg(room);
        row("limit of 4096", huge, 4098);
    }

    void badLevelsNameTheirLineAndCause() {
        QFETCH(QString, text);
        QFETCH(int, line);
        const QString error = errorOf([&] { bodyOf(text.toUtf8()); });
        VERIFY_HAS(error, QString("Line %1:").arg(line));
        VERIFY_HAS(error, QTest::currentDataTag());
    }

    void mutationsAreReadOrRefused() {
        Random random(7);
        const QString alphabet = " \n:,#.rRFy09-/demon north at";
        int read = 0;
        for (int round = 0; round < 6000; ++round) {
            static const QStringList texts = samples();
            QString text = texts[round % 3];
            for (int edits = random.randomInt(1, 4); edits > 0; --edits)
                text.replace(random.nextInt(static_cast<int>(text.size())), random.nextInt(4),
                             alphabet.mid(random.nextInt(static_cast<int>(alphabet.size())),
                                          random.nextInt(6)));
            const QString error = errorOf([&] {
                catalog::gameOf({"test", text}).playBuiltIn(2, catalog::start({"test", text}));
            });
            QVERIFY2(error.isEmpty() || error.startsWith("Line "), qPrintable(error));
            read += error.isEmpty() ? 1 : 0;
        }
        QVERIFY(read > 300 && read < 5700);
    }

    void editedLevelsAlwaysReadBack() {
        Random random(8);
        for (const GameType* game : catalog::games()) {
            const QString heading = LevelText::heading(game->info().name, "Test");
            QString body = game->blankLevel({5, 5});
            for (int click = 0; click < 400; ++click) {
                const EditorClick stroke{
                    random.nextInt(static_cast<int>(game->info().tools.size())),
                    {random.randomInt(-1, 6), random.randomInt(-1, 6)},
                    click % 2 == 0 ? Cell{0, 1} : Cell{-1, 0}};
                body = game->edited(LevelText(heading + body), stroke);
                QCOMPARE(game->levelBody(
                             *game->read(LevelText(heading + body), GameType::Reading::Draft)),
                         body);
            }
        }
    }
};

WARREN_TEST(LevelsTest)

} // namespace warren::test

#include "LevelsTest.moc"
