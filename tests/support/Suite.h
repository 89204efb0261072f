#pragma once

#include "platform/System.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

#include <functional>

namespace warren::test {

/// The suites by name. WARREN_TEST adds one.
QMap<QString, std::function<std::unique_ptr<QObject>()>>& suites();

#define WARREN_TEST(Suite)                                                                         \
    const bool is##Suite##Listed = !warren::test::suites()                                         \
                                        .insert(#Suite, [] { return std::make_unique<Suite>(); })  \
                                        .key()                                                     \
                                        .isEmpty();

/// Fails, showing the text, unless it contains `part`. The text is copied, as it may belong to a
/// temporary.
#define VERIFY_HAS(text, part)                                                                     \
    do {                                                                                           \
        QString whole;                                                                             \
        whole = (text);                                                                            \
        QVERIFY2(whole.contains(part), qPrintable(whole.left(2000)));                              \
    } while (false)

/// Skips the rest of a test on Windows, saying why it does not apply there.
#define NOT_ON_WINDOWS(why)                                                                        \
    do {                                                                                           \
        if (warren::platform::isWindows)                                                           \
            QSKIP(why);                                                                            \
    } while (false)

/// A file of the source tree.
QString sourcePath(const QString& name);
QString textOf(const QString& path);
/// A path within a folder of this run's own, which has a space and an accent in its name.
QString scratchPath(const QString& name);
/// Writes a file there, and returns its path.
QString scratchFile(const QString& name, const QByteArray& bytes);
/// The rows of a CSV file in tests/data, without its heading.
QList<QStringList> referenceRows(const QString& name);
/// The message of the InputError that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

/// The IDs of the processes that have `word` in their command line.
QStringList processesNamed(const QByteArray& word);

struct Run {
    int status = -1;
    QString out;
    QString err;
    QByteArray bytes; ///< Standard output as it came.

    QJsonObject json() const;
};

/// Runs the real program with no display. `environment` holds NAME=VALUE settings.
Run runWarrenAsIs(const QStringList& arguments, const QByteArray& input = {},
                  const QStringList& environment = {});
/// The same. On Windows, which has no confinement, it gives the go-ahead that a program needs.
Run runWarren(const QStringList& arguments, const QByteArray& input = {},
              const QStringList& environment = {});
/// The JSON grade of a player. `more` may override the defaults.
QJsonObject gradeOf(const QString& game, const QString& player, int games,
                    const QStringList& more = {});

} // namespace warren::test
