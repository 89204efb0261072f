#include "classroom/HandIn.h"

#include "core/InputError.h"
#include "programs/find/Zip.h"

#include <QDir>

namespace warren {

HandIn HandIn::of(const Job& job, const QString& path, bool confined, const Cancel& cancel) {
    HandIn packed;
    QList<ZipEntry> entries;
    for (const SourceFile& file : laidOut(job.pickAt(path, cancel).files)) {
        entries.append({file.path, file.bytes()});
        packed.paths.append(file.path);
    }
    packed.zip = zipped(entries);
    QTemporaryFile copy(QDir::temp().filePath("warren-XXXXXX.zip"));
    if (!copy.open() || copy.write(packed.zip) != packed.zip.size() || !copy.flush())
        throw InputError(Text::tr("Cannot check the zip: %1.").arg(copy.errorString()));
    job.build(job.pickAt(copy.fileName(), cancel), confined, cancel);
    return packed;
}

} // namespace warren
