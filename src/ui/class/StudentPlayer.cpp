#include "ui/class/StudentPlayer.h"

#include "core/Text.h"

namespace warren {

std::optional<Source> sourceOf(const Student& student, const Job& job, const Aliases& aliases) {
    auto source = job.pick(student.corrected(), student.judgement.file).source;
    if (source)
        for (SourceFile& file : source->files)
            file = aliases.bare(student, file);
    return source;
}

PlayerChoice playerOf(const Student& student, const Source& source, const Aliases& aliases,
                      bool confined) {
    const QString name = Text::tr("%1 (submission)").arg(aliases.nameOf(student));
    return {PlayerId::program(name),
            [=](const GameType& game, const Cancel& cancel, Tracing first) {
                return Contestant::built(game, name, source, confined, cancel, {}, first);
            }};
}

} // namespace warren
