#include "classroom/league/LeagueReport.h"
#include "classroom/league/LeagueRun.h"
#include "classroom/markbook/ClassGrader.h"
#include "cli/Interruption.h"
#include "cli/ProgressBar.h"
#include "cli/Terms.h"
#include "core/InputError.h"
#include "core/Text.h"

#include <QDir>

namespace warren::cli {
namespace {

/// Returns the download that holds each side's programs, which may be the same for both.
std::array<QString, 2> downloadsOf(const Arguments& given) {
    const QDir folder(given.operand());
    if (given.has("foxes"))
        return {given.operand(), given.value("foxes")};
    if (folder.exists("rabbits/") && folder.exists("foxes/"))
        return {folder.filePath("rabbits"), folder.filePath("foxes")};
    return {given.operand(), given.operand()};
}

void enterPrograms(const Arguments& given, League& league) {
    const Cancel never;
    const Layout* layout = given.has("layout") ? &layoutNamed(given.value("layout")) : nullptr;
    const std::array<QString, 2> paths = downloadsOf(given);
    QStringList absent;
    QStringList present;
    std::optional<Download> download;
    for (const League::Side side : League::sides) {
        if (!download || paths[League::Rabbits] != paths[League::Foxes])
            download.emplace(paths[side], layout, never);
        const QList<League::Entrant> entrants = League::entrantsIn(*download, side, never);
        league.setEntrants(side, entrants);
        for (const ListedWork& submission : download->submissions())
            absent.append(submission.name);
        for (const League::Entrant& entrant : entrants)
            present.append(entrant.name);
    }
    if (present.isEmpty())
        throw InputError(Text::tr("%1 holds no rabbit and no fox.").arg(given.operand()));
    absent.removeDuplicates();
    absent.removeIf([&](const QString& name) { return present.contains(name); });
    if (!absent.isEmpty())
        printNote(Text::tr("These have no rabbit and no fox: %1.").arg(absent.join(", ")));
}

} // namespace

void holdLeague(const QStringList& arguments) {
    const QStringList formats{"text", "json"};
    League league;
    const Arguments given(
        arguments, "PATH",
        Text::tr("Plays every rabbit in a class's folder or archive against every fox, on the same "
                 "fields. Run again with the same --seed, it plays only the pairs that are left."),
        {{"foxes", Text::tr("Take the foxes from this folder or archive instead."), "PATH"},
         {"layout", Text::tr("Read the class in this layout, as grade does."), "NAME"},
         {"size", Text::tr("The size of the fields."), "RxC", sizeText(league.batch().size)},
         {"games", Text::tr("How many hunts for each pair (%1).").arg(League::usualHunts), "N",
          QString::number(League::usualHunts)},
         {"seed", Text::tr("Which fields are played (a fresh seed)."), "S"},
         jobsOption(),
         Arguments::formatOption(formats),
         Arguments::unconfinedOption()});
    const bool isJson = given.choice("format", formats) == "json";
    const int jobs = jobsOf(given);
    league.setFields(parseSize(given.value("size")), seedOf(given, std::nullopt),
                     wholeNumber(given.value("games"), 1, League::mostHunts, "--games"));
    enterPrograms(given, league);
    ClassGrader::checkConfinement(!given.has("unconfined"), Text::tr("add --unconfined"));
    {
        const Interruption interruption;
        const ProgressBar bar;
        league = LeagueRun(league, !given.has("unconfined"), interruption.cancel())
                     .play(jobs, [&](const League& now) {
                         const qsizetype pairs = now.pairs().size();
                         bar.show(pairs - now.waitingPairs().size(), pairs, {});
                     });
    }
    if (isJson)
        print(toJson(league));
    else
        print(toText(league));
}

} // namespace warren::cli
