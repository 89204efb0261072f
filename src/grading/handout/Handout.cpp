#include "grading/handout/Handout.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "grading/handout/DemonHandout.h"
#include "grading/handout/PuzzleHandout.h"
#include "programs/find/Work.h"

#include <QFileInfo>

namespace warren {

void Handout::checkLevel(const Board& level) const {
    if (!facts_.takesLevel)
        throw InputError(
            Text::tr("%1 takes no level: each student builds their own.").arg(facts_.name));
    if (&catalog::gameOf(level) != facts_.game)
        throw InputError(Text::tr("%1 is not a level of %2.")
                             .arg(excerpt(level.id, 200), facts_.game->info().title));
}

QList<SourceFile> Handout::pickAt(const QString& path, const Cancel& cancel) const {
    QList<SourceFile> files = pick(sourcesAt(path, cancel));
    if (files.isEmpty())
        throw ProgramError(ProgramError::Stage::NoPlayer, whatIsMissing());
    return files;
}

const QList<const Handout*>& handouts() {
    static const QList<const Handout*> all{&puzzle::handout(), &demon::handout()};
    return all;
}

const Handout* handoutAt(const QString& path, const Cancel& cancel) try {
    const bool isOneFile = languageOfFile(path).has_value() && QFileInfo(path).isFile();
    const QList<SourceFile> all = sourcesAt(path, cancel);
    const auto has = [](const QList<SourceFile>& files, const QString& wanted) {
        return std::ranges::count(files, wanted, &SourceFile::path) > 0;
    };
    for (const Handout* handout : handouts()) {
        const QList<SourceFile> own = handout->pick(all);
        QList<SourceFile> others = all;
        others.removeIf([&](const SourceFile& file) { return has(own, file.path); });
        if (own.isEmpty() ||
            (isOneFile ? !has(own, all[0].path) : !handout->pick(others).isEmpty()))
            continue;
        const auto player = findPlayerAt(path, nullptr, cancel).source;
        if (!player || (isOneFile && !has(player->files, all[0].path)))
            return handout;
    }
    return nullptr;
} catch (const InputError&) {
    // Whoever opens it as something else will say what is wrong.
    return nullptr;
}

const Handout* handoutNamed(const QString& name) {
    for (const Handout* handout : handouts())
        if (handout->facts().name.compare(name, Qt::CaseInsensitive) == 0)
            return handout;
    return nullptr;
}

const Handout* handoutOf(const GameType& game) {
    for (const Handout* handout : handouts())
        if (handout->facts().game == &game)
            return handout;
    return nullptr;
}

} // namespace warren
