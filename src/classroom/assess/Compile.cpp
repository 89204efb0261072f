#include "classroom/assess/Compile.h"

#include "programs/ComputerPlayer.h"

namespace warren {
namespace {

void compileSource(const PlayerTask& task, const Source& source, bool confined,
                   const Cancel& cancel) {
    ComputerPlayer::built(*task.game, source.files[0].path, source, confined, cancel, {},
                          Tracing::On);
}

void compileSource(const HandoutTask& task, const Source& source, bool confined,
                   const Cancel& cancel) {
    task.handout->compile(source.files, confined, cancel);
}

} // namespace

void compileWork(const Assignment& assignment, const QString& path, bool confined,
                 const Cancel& cancel) {
    const Source source = assignment.findWorkAt(path, cancel);
    std::visit([&](const auto& task) { compileSource(task, source, confined, cancel); },
               assignment.task);
}

} // namespace warren
