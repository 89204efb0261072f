#include "core/Files.h"
#include "core/GameId.h"
#include "core/Text.h"
#include "core/TextFile.h"
#include "support/Suite.h"

namespace warren::test {

class BasicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void generatorIsJavas() {
        Random random(42);
        QList<int> draws;
        for (const int bound : {20, 20, 20, 8, 8, 1000000007, 1})
            draws.append(random.nextInt(bound));
        QCOMPARE(draws, (QList{10, 3, 8, 0, 2, 595021505, 0}));
        QCOMPARE(Random(random.continuation()).nextInt(1000), Random(random).nextInt(1000));
    }

    void aPreparedBoundDrawsTheSame() {
        // The last starts with the largest 31 bits there are, which most bounds must reject.
        for (const Seed seed :
             {Seed{1}, Seed{99},
              Seed{(0xFFFF'FFFF'FFF4U * 0xDFE0'5BCB'1365U) & maxSeed} ^ 0x5DEECE66D}) {
            for (int bound = 1; bound <= 256; ++bound) {
                Random plain(seed);
                Random prepared(seed);
                const Random::Bound same(bound);
                int differences = 0;
                for (int draw = 0; draw < 5000; ++draw)
                    differences += plain.nextInt(bound) == prepared.nextInt(same) ? 0 : 1;
                QCOMPARE(differences, 0);
            }
        }
    }

    void batchSeedsAreSplitMix() {
        QCOMPARE(seedOfGame(1, 0), Seed{50493934165185});
        QCOMPARE(seedOfGame(1, 2), Seed{179147300296030});
    }

    void idsForgiveTyping() {
        QCOMPARE(GameId::parse(" Rabbit:22 X 13:007 ").text(), "rabbit:22x13:7");
        QCOMPARE(GameId::parse("demon:5×5:281474976710655").seed, maxSeed);
        VERIFY_HAS(errorOf([] { GameId::parse("demon:5x5:9007199254740992"); }), "seed");
    }

    void percentNeverRoundsToPerfect() {
        QCOMPARE(percent(0.99999), "99.9990%");
        QCOMPARE(percent(1), "100.00%");
    }

    void textDecodesAsEditorsSaveIt() {
        QCOMPARE(decodeText("\xEF\xBB\xBFZo\xC3\xAB\r\nx\ry"), "Zoë\nx\ny");
        QCOMPARE(decodeText("\x93Zo\xEB\x94"), "\uFFFDZo\uFFFD\uFFFD");
        QCOMPARE(decodeText(QByteArray("\xFF\xFEZ\0\xEB\0", 6)), "Zë");
    }

    void anEditKeepsTheBytesThatAreNotUnicode() {
        const TextFile file("// \xE0 caf\xE9\r\n// \xE9\r\nint gr\xF6\xDF"
                            "e = 1; // \xE8\r\n");
        QCOMPARE(file.with(file.text()).bytes(), file.bytes());
        const QString edited = file.text().section('\n', 1).replace("= 1", "= 2") + "x\n";
        QCOMPARE(file.with(edited).bytes(), "// \xE9\r\nint gr\xF6\xDF"
                                            "e = 2; // \xE8\r\nx\r\n");
    }

    void endlessInputIsRefused() {
        NOT_ON_WINDOWS("It has no file without an end.");
        VERIFY_HAS(errorOf([] { readFile("/dev/zero", megabyte); }), "limit of 1 MB");
    }
};

WARREN_TEST(BasicsTest)

} // namespace warren::test

#include "BasicsTest.moc"
