#include "ui/class/StudentPlayer.h"

#include "core/Text.h"

namespace warren {

std::optional<Source> sourceOf(const Student& student, const Assignment& assignment,
                               const Anonymizer& anonymizer) {
    auto source = assignment.findWork(student.corrected(), student.judgement.file).source;
    if (source)
        for (SourceFile& file : source->files)
            file = anonymizer.withoutComments(student, file);
    return source;
}

PlayerChoice playerOf(const Student& student, const Source& source, const Anonymizer& anonymizer,
                      bool confined) {
    const QString name = Text::tr("%1 (submission)").arg(anonymizer.nameOf(student));
    return {PlayerId::program(name),
            [=](const GameType& game, const Cancel& cancel, Tracing first) {
                return ComputerPlayer::built(game, name, source, confined, cancel, {}, first);
            }};
}

} // namespace warren
