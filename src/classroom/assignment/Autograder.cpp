#include "classroom/assignment/Autograder.h"

#include "core/InputError.h"
#include "programs/find/Unpacker.h"
#include "programs/find/Zip.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warren {
namespace {

/// Gradescope would say nothing of a wrong archive until the first submission failed.
void checkIsThisWarren(const QString& path) {
    const QString top = "warren-" WARREN_VERSION;
    const Cancel never;
    const auto isProgram = [&](const ListedEntry& found) {
        return found.path.value(0) == top && found.path.size() == 2 &&
               found.kind == ListedEntry::Kind::File;
    };
    if (!path.endsWith(".tar.gz") ||
        std::ranges::none_of(Unpacker(path, never).takeFound(), isProgram))
        throw InputError(Text::tr("%1 is not the portable archive of this version of Warren, which "
                                  "is called %2-linux-x86_64.tar.gz.")
                             .arg(QFileInfo(path).fileName(), top));
}

} // namespace

QByteArray autograderFor(const Assignment& assignment, Seed seed, const QString& archivePath) {
    const QByteArray archive = readFile(archivePath, 512 * megabyte);
    checkIsThisWarren(archivePath);
    const QString terms = "terms." + Assignment::format().suffix;
    QString script = resourceText("gradescope/run_autograder");
    for (const auto& [setting, value] :
         {std::pair{"seed", QString::number(seed)}, {"game", "/autograder/source/" + terms}})
        script.replace(QRegularExpression(QString("(?m)^%1=.*$").arg(setting)),
                       setting + ('=' + value));
    return zipped({{"setup.sh", resourceText("gradescope/setup.sh").toUtf8(), true},
                   {"run_autograder", script.toUtf8(), true},
                   {terms, assignment.fileBytes()},
                   {"warren.tar.gz", archive}});
}

} // namespace warren
