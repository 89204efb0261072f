#include "classroom/assess/HandIn.h"

#include "classroom/assess/Assess.h"
#include "programs/find/Zip.h"

#include <QDir>

namespace warren {
namespace {

QString textOfRuns(const QStringList& runs) {
    QString text = runs.isEmpty() ? Text::tr("This code has not been played.") + '\n' : QString();
    for (qsizetype index = 0; index < runs.size(); ++index)
        text += Text::tr("=== Run %1").arg(index + 1) + '\n' + runs[index] + '\n';
    return text;
}

} // namespace

HandIn HandIn::of(const Assignment& assignment, const QString& path, bool confined,
                  const Cancel& cancel, const std::optional<QStringList>& testRuns) {
    QList<ZipEntry> entries;
    for (const SourceFile& file : laidOut(assignment.findWorkAt(path, cancel).files))
        entries.append({file.path, file.bytes()});
    const QByteArray code = zipped(entries);
    QTemporaryFile copy(QDir::temp().filePath("warren-XXXXXX.zip"));
    if (!copy.open() || copy.write(code) != code.size() || !copy.flush())
        throw InputError(Text::tr("Cannot check the zip: %1.").arg(copy.errorString()));
    const Result result =
        assess(assignment, copy.fileName(),
               {.confined = confined, .runsChecks = false, .mostGames = 1}, cancel);
    if (!result.hasRun())
        throw ProgramError(ProgramError::Stage::Build, result.reason);
    if (const auto error = result.checklist().buildError)
        throw ProgramError(*error);
    if (testRuns)
        entries.append({"test-runs.txt", textOfRuns(*testRuns).toUtf8()});
    if (!result.checklist().findings.isEmpty())
        entries.append({"checklist.txt", result.checklist().text().toUtf8()});
    HandIn packed{zipped(entries), {}};
    for (const ZipEntry& entry : entries)
        packed.paths.append(entry.path);
    return packed;
}

} // namespace warren
