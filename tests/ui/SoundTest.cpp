#include "core/Files.h"
#include "support/Desk.h"
#include "ui/sound/Speaker.h"

#include <QScopeGuard>

namespace warren::test {

class SoundTest : public QObject {
    Q_OBJECT

    /// Returns the sounds that are played while `work` runs and the game comes to rest.
    static QList<Sound> heard(const Desk& desk, const std::function<void()>& work) {
        QList<Sound> sounds;
        const QObject listener;
        connect(desk.window->findChild<Speaker*>(), &Speaker::played, &listener,
                [&](Sound sound) { sounds.append(sound); });
        work();
        return desk.settle() ? sounds : QList<Sound>();
    }

    static QList<Sound> heardOn(const Desk& desk, const QString& board, const QStringList& keys) {
        desk.enterId(board);
        desk.click("modePlay");
        return heard(desk, [&] {
            for (const QString& key : keys) {
                desk.press({key});
                desk.settle();
            }
        });
    }

private Q_SLOTS:
    void everySoundIsShortQuietAndItsOwn() {
        QList<std::vector<float>> all;
        for (int index = 0; index <= static_cast<int>(Sound::Demon); ++index) {
            const std::vector<float> samples = samplesOf(static_cast<Sound>(index));
            const float peak =
                std::abs(std::ranges::max(samples, {}, [](float each) { return std::abs(each); }));
            QVERIFY(samples.size() < samplesPerSecond * 6 / 10);
            QVERIFY(peak > 0.02 && peak < 0.25);
            QVERIFY(std::abs(samples.front()) + std::abs(samples.back()) < 0.001);
            QVERIFY(!all.contains(samples));
            all.append(samples);
        }
    }

    void eachGameHasItsSounds() {
        const Desk desk;
        desk.choose("demonAction");
        QCOMPARE(
            heardOn(desk, "demon:straight", {"Shift+Up", "Left", "Up", "Up", "Up", "Up"}),
            (QList{Sound::Ask, Sound::Wall, Sound::Beam, Sound::Beam, Sound::Beam, Sound::Demon}));
        QList<Sound> walk = heardOn(desk, "puzzle:classic", {"Down"});
        walk += heard(desk, [&] { desk.choose("actionSolve"); });
        QCOMPARE(walk.first(), Sound::Wall);
        QVERIFY(walk.contains(Sound::Field) && walk.contains(Sound::Tile));
        QCOMPARE(walk.last(), Sound::Escape);
        const QList<Sound> hunt =
            heardOn(desk, "rabbit:aside", {"Right", "Space", "Space", "Space", "Space", "Space"});
        QCOMPARE(hunt.first(), Sound::Hop);

        QCOMPARE(hunt.last(), Sound::Catch);
        QCOMPARE(heardOn(desk, "rabbit:stillness", {"F"}), QList{Sound::Sighting});
    }

    void soundsThinOutAtSpeedAndAGradeHasNone() {
        const Desk desk;
        desk.choose("demonAction");
        desk.enterId("demon:8x8:3");
        desk.setFastest();
        const QList<Sound> fast = heard(desk, [&] { desk.choose("actionWatchBest"); });
        QCOMPARE(fast.last(), Sound::Demon);
        QVERIFY(fast.size() * 5 < desk.timeline().length());
        QCOMPARE(heard(desk,
                       [&] {
                           desk.choose("actionGrade");
                           QTRY_VERIFY_WITH_TIMEOUT(desk.label("scoreCaption") == "efficiency",
                                                    60'000);
                       }),
                 QList<Sound>());
    }

    void oneSwitchMutesThemAndIsRemembered() {
        {
            const Desk desk;
            desk.choose("demonAction");
            desk.click("sound");
        }
        const Desk desk(Desk::Memory::Kept);
        desk.choose("demonAction");
        QCOMPARE(heardOn(desk, "demon:straight", {"Up"}), QList<Sound>());
        desk.choose("actionSound");
        QCOMPARE(heard(desk, [&] { desk.press({"Up"}); }), QList{Sound::Beam});
    }

    void theSamplesReachTheDevice() {
        const QString path = scratchPath("sound.raw");
        qputenv("SDL_AUDIODRIVER", "disk");
        // SDL on Windows misreads a variable that is not ASCII, so the path is relative.
        qputenv("SDL_DISKAUDIOFILE", "sound.raw");
        const auto restore = qScopeGuard([folder = QDir::currentPath()] {
            qputenv("SDL_AUDIODRIVER", "dummy");
            QDir::setCurrent(folder);
        });
        QVERIFY(QDir::setCurrent(QFileInfo(path).path()));
        const std::vector<float> hop = samplesOf(Sound::Hop);
        const QByteArray bytes(reinterpret_cast<const char*>(hop.data() + 1),
                               static_cast<qsizetype>((hop.size() - 1) * sizeof(float)));
        QVERIFY(QTest::qWaitFor(
            [&] {
                auto speaker = std::make_unique<Speaker>();
                speaker->play(Sound::Hop, 1000);
                QTest::qWait(1000);
                // Windows lets nobody read the file until SDL has closed the file.
                speaker.reset();
                return QFile::exists(path) && readFile(path, 64 * megabyte).contains(bytes);
            },
            20'000));
    }
};

WARREN_TEST(SoundTest)

} // namespace warren::test

#include "SoundTest.moc"
