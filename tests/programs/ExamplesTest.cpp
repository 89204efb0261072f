#include "programs/Api.h"
#include "support/Programs.h"

#include <QRegularExpression>

namespace warren::test {

/// The code that students are shown must do what is said of it.
class ExamplesTest : public QObject {
    Q_OBJECT

    static QString languageOf(const QString& fileName) {
        return supportFor(languageOfFile(fileName).value_or(Language::Java)).facts().name;
    }

    /// The programs under one heading of the manual's page, by a name for each file.
    static QMap<QString, QByteArray> programsUnder(const QString& heading) {
        static const QRegularExpression block("```(\\w+)\n(.*?)```",
                                              QRegularExpression::DotMatchesEverythingOption);
        const QString section = textOf(sourcePath("docs/examples.md"))
                                    .section("\n## " + heading + '\n', 1)
                                    .section("\n## ", 0, 0);
        QMap<QString, QByteArray> programs;
        for (const auto& match : block.globalMatch(section))
            programs["example." + match.captured(1).replace("python", "py")] =
                match.captured(2).toUtf8();
        return programs;
    }

private Q_SLOTS:
    void eachWholeProgramPlaysAndDraws_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("languages");
        QTest::newRow("Rabbit Hunt") << "rabbit:9x9:2" << 3;
        QTest::newRow("Matuszek's Rabbit Hunt") << "rabbit-matuszek:7x7:2" << 1;
        QTest::newRow("Force Field") << "puzzle:classic" << 3;
        QTest::newRow("Demon Hunt") << "demon:4x4:2" << 3;
    }

    void eachWholeProgramPlaysAndDraws() {
        QFETCH(QString, board);
        const QMap<QString, QByteArray> programs = programsUnder(QTest::currentDataTag());
        QTEST(static_cast<int>(programs.size()), "languages");
        std::optional<Record> first;
        for (const auto& [name, source] : programs.toStdMap()) {
            const Record record = tracedBy(board, name, source);
            QCOMPARE(record.fault.value_or(Fault()).text(), QString());
            QVERIFY2(catalog::replay(record).end().isOver(), qPrintable(name));
            QVERIFY2(std::ranges::any_of(record.traces,
                                         [](const Trace& trace) {
                                             return !trace.label.isEmpty() &&
                                                    !trace.tints.isEmpty();
                                         }),
                     qPrintable(name));
            first = first.value_or(record);
            QCOMPARE(record.moves, first->moves);
        }
    }

    void everyExampleOfTheApiWorks_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<Language>("language");
        for (const GameType* game : catalog::games())
            for (const LanguageSupport* language : languages())
                if (language->has(game->info().kit) && !game->info().kit.isSecondSide)
                    QTest::addRow("%s, %s", qPrintable(game->info().name),
                                  qPrintable(language->facts().name))
                        << game->info().name << language->facts().language;
    }

    void everyExampleOfTheApiWorks() {
        QFETCH(QString, game);
        QFETCH(Language, language);
        const GameType& type = catalog::game(game);
        // Python finds a wrong name only by running it.
        const QString form = language == Language::Python
                                 ? "        def example(): %1\n        example()\n"
                                 : "if (false) { %1 }\n";
        QString examples;
        for (const ApiEntry& entry : apiFor(type, language))
            examples += form.arg(entry.example);
        QVERIFY(!examples.isEmpty());
        SourceFile file = starterFor(type, language);
        const qsizetype method = file.text.indexOf(' ' + type.info().kit.entry + '(');
        file.text.insert(file.text.indexOf('\n', method) + 1, examples);
        file.text.prepend(QStringList{"", "from warren import debug\n",
                                      "#include \"warren/debug.h\"\n"}[static_cast<int>(language)]);
        try {
            const auto fault = playedBy(game + ":6x6:1", file.name, file.text.toUtf8()).fault;
            QVERIFY2(!fault || fault->kind == Fault::Kind::Limit,
                     qPrintable(fault.value_or(Fault()).text()));
        } catch (const ProgramError& error) {
            QFAIL(error.what());
        }
    }

    void theChangeThatAStarterSuggestsPays_data() {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("rabbit") << "py" << QByteArray("way.rotate(4)")
                                << QByteArray("way.rotate(3)");
        QTest::newRow("fox") << "py" << QByteArray("(0, 1,") << QByteArray("(0, 5,");
        QTest::newRow("rabbit-matuszek")
            << "java" << QByteArray("turn(way, 4)") << QByteArray("turn(way, 3)");
    }

    void theChangeThatAStarterSuggestsPays() {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const QString game = QTest::currentDataTag();
        const QString name = game + "/starter." + suffix;
        const auto winsOf = [&](const QByteArray& source) {
            return gradeOf(game, scratchFile(name, source), 400)["wins"].toInt();
        };
        QByteArray source = runWarren({"new", game, "--language", languageOf(name)}).bytes;
        const int before = winsOf(source);
        const int after = winsOf(source.replace(from, to));
        QVERIFY2(after > before + 20, qPrintable(QString("%1, then %2").arg(before).arg(after)));
    }
};

WARREN_TEST(ExamplesTest)

} // namespace warren::test

#include "ExamplesTest.moc"
