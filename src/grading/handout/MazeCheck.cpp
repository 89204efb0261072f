#include "grading/handout/MazeCheck.h"

#include "core/Text.h"

namespace warren::demon {

Finding MazeCheck::require(const QString& name, const QString& method,
                           const std::function<void()>& check) const {
    try {
        harness.open();
        check();
        return {name};
    } catch (const CallFailure& callFailure) {
        return probe.failure(name, method, callFailure.about(harness.subject()));
    } catch (const SourceNote& fault) {
        return probe.failure(name, method, fault);
    }
}

QList<Probe::Member> MazeCheck::membersOf(const QString& type) const {
    QList<Probe::Member> members = probe.members(type);
    if (members.isEmpty())
        throw SourceNote{Text::tr("There is no class %1.").arg(type)};
    return members;
}

bool MazeCheck::usesWindowsOrThreads() const {
    return placeOf(files, R"(\b(JFrame|JDialog|invokeLater|javafx|Thread\s*[({]))").line > 0;
}

} // namespace warren::demon
