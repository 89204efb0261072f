#include "classroom/assess/HandIn.h"

#include "classroom/assess/Assess.h"
#include "programs/find/Zip.h"

#include <QDir>

namespace warren {

HandIn HandIn::of(const Assignment& assignment, const QString& path, bool confined,
                  const Cancel& cancel) {
    HandIn packed;
    QList<ZipEntry> entries;
    for (const SourceFile& file : laidOut(assignment.findWorkAt(path, cancel).files)) {
        entries.append({file.path, file.bytes()});
        packed.paths.append(file.path);
    }
    packed.zip = zipped(entries);
    QTemporaryFile copy(QDir::temp().filePath("warren-XXXXXX.zip"));
    if (!copy.open() || copy.write(packed.zip) != packed.zip.size() || !copy.flush())
        throw InputError(Text::tr("Cannot check the zip: %1.").arg(copy.errorString()));
    const Result result =
        assess(assignment, copy.fileName(),
               {.confined = confined, .runsChecks = false, .mostGames = 1}, cancel);
    if (!result.hasRun())
        throw ProgramError(ProgramError::Stage::Build, result.reason);
    if (const auto error = result.checklist().buildError)
        throw ProgramError(*error);
    return packed;
}

} // namespace warren
