#include "support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warren::test {

/// Holds the source to the table of folders on the architecture page.
class LayersTest : public QObject {
    Q_OBJECT

    static QStringList capturesIn(const QString& path, const char* pattern) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption)
                                     .globalMatch(textOf(path)))
            found.append(match.captured(1));
        return found;
    }

    /// A form's header includes those of the widgets that it holds.
    static QStringList includesOf(const QString& path) {
        QStringList headers = capturesIn(path, R"re(^#include "(\S+\.h)")re");
        for (const QString& header : std::exchange(headers, {}))
            headers += header.startsWith("ui_")
                           ? capturesIn(sourcePath("forms/" + header.mid(3).chopped(1) + "ui"),
                                        "<header>(.+)</header>")
                           : QStringList(header);
        return headers;
    }

private Q_SLOTS:
    void aFolderUsesOnlyThoseListedAboveIt() {
        QStringList order;
        for (const QString& cell :
             capturesIn(sourcePath("docs/architecture.md"), R"(^\| (`[a-z/`, ]+/`) \|)"))
            order += QString(cell).remove('`').split(", ");
        const QDir root(sourcePath("src"));
        const auto folderOf = [](const QString& path) { return path.section('/', 0, -2) + '/'; };
        QSet<QString> folders;
        int arrows = 0;
        for (QDirIterator files(root.path(), {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = root.relativeFilePath(files.next());
            if (file == "main.cpp")
                continue;
            folders.insert(folderOf(file));
            for (const QString& header : includesOf(files.filePath())) {
                QVERIFY2(order.indexOf(folderOf(header)) <= order.indexOf(folderOf(file)),
                         qPrintable(file + " includes " + header));
                ++arrows;
            }
        }
        QCOMPARE(folders, QSet<QString>(order.begin(), order.end()));
        QVERIFY(arrows > 400);
    }
};

WARREN_TEST(LayersTest)

} // namespace warren::test

#include "LayersTest.moc"
