#include "programs/find/Finder.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/find/ClassHierarchy.h"

#include <QRegularExpression>

#include <list>

namespace warren {
namespace {

using Stage = ProgramError::Stage;

/// A class that may be the player for one game.
struct Candidate {
    /// How well the class fits the kit, from best to worst.
    enum Fit {
        Whole,     ///< The class extends the base and defines the entry point.
        Unfinished ///< The base or the entry point is missing or misspelt.
    };

    const ClassHierarchy* hierarchy;
    const ParsedFile* parsed;
    const Outline::Class* type;
    const GameType* game;
    Language language;
    ClassHierarchy::Lineage lineage;
    Fit fit = Whole;
    /// The file to build, which differs from the declaring file if that is a header.
    const ParsedFile* main = nullptr;
    /// The sort key: lower is likelier. reasonFor() has one reason for each element.
    std::array<qint64, 8> sortKey = {};

    const Kit& kit() const { return game->info().kit; }
};

bool hasUsualName(const Outline::Class& type, const Kit& kit) {
    return std::ranges::count(kit.classNames, type.name, &Kit::ClassNames::player) > 0;
}

/// Returns whether the file mentions a class of the kit other than the base class.
bool mentionsKit(const Kit& kit, const ParsedFile& parsed) {
    return std::ranges::any_of(kit.provided, [&](const QString& name) {
        return name != kit.classNames[0].base && parsed.outline.words.contains(name);
    });
}

bool hasSignOf(const Kit& kit, const ParsedFile& parsed) {
    return std::ranges::any_of(
        kit.sideMarkers, [&](const QString& sign) { return parsed.outline.words.contains(sign); });
}

/// Guesses whether a class with neither side's name plays `game`, from the calls that it makes.
bool seemsOnSideOf(const GameType& game, const ParsedFile& parsed) {
    const Kit& kit = game.info().kit;
    if (game.otherSide() == nullptr)
        return true;
    const bool isOwn = hasSignOf(kit, parsed);
    const bool isOthers = hasSignOf(game.otherSide()->info().kit, parsed);
    return isOwn == isOthers ? !kit.isSecondSide : isOwn;
}

/// Returns the code without comments, strings or white space.
QString normalizedCode(const Outline& outline) {
    QString code = outline.code;
    code.removeIf([](QChar c) { return c.isSpace(); });
    return code;
}

bool isUntouched(const Candidate& candidate) {
    const QString& handedOut = candidate.kit().handedOut;
    return (!handedOut.isEmpty() &&
            candidate.parsed->outline.code.contains(QRegularExpression(handedOut))) ||
           (supportFor(candidate.language).has(candidate.kit()) &&
            normalizedCode(candidate.parsed->outline) ==
                normalizedCode(Outline(starterFor(*candidate.game, candidate.language).text,
                                       candidate.language)));
}

void setSortKey(Candidate& candidate, const QSet<QString>& extended) {
    static const QRegularExpression spare(
        R"((^|[/_ .-])(old|backup|bak|copy|tests?|starter)([/_ .-]|\d))",
        QRegularExpression::CaseInsensitiveOption);
    const SourceFile& file = candidate.main->file;
    const Outline::Class& type = *candidate.type;
    candidate.sortKey = {isUntouched(candidate),
                         spare.match(file.path).hasMatch(),
                         !hasUsualName(type, candidate.kit()),
                         -file.recency,
                         candidate.fit,
                         extended.contains(type.name),
                         !file.name.startsWith(type.name + '.', Qt::CaseInsensitive),
                         file.path.count('/')};
}

QString reasonFor(const Candidate& chosen, const Candidate& second) {
    const QStringList reasons{Text::tr("the other is the assignment's own, unchanged"),
                              Text::tr("the other looks like a backup or a test"),
                              Text::tr("it has the name that the assignment asks for"),
                              Text::tr("it was uploaded last"),
                              Text::tr("the other is unfinished"),
                              Text::tr("the other is there to be extended"),
                              Text::tr("its file is named after its class"),
                              Text::tr("it is nearest the top"),
                              Text::tr("it is first by name")};
    return reasons[std::ranges::mismatch(chosen.sortKey, second.sortKey).in1 -
                   chosen.sortKey.begin()];
}

/// Matches a student's files against every kit, and picks the likeliest player.
class PlayerSearch {
public:
    PlayerSearch(const QList<SourceFile>& files, PlayerQuery wanted) : wanted_(std::move(wanted)) {
        for (const LanguageSupport* language : languages()) {
            LanguageSupport::ParsedFiles parsedFiles;
            for (const SourceFile& file : files)
                if (languageOfFile(file.name) == language->facts().language)
                    parsedFiles.push_back(&parsedFiles_.emplace_back(
                        ParsedFile{file, Outline(file.text, language->facts().language)}));
            for (const GameType* game : catalog::games()) {
                const ClassHierarchy& hierarchy =
                    hierarchies_.emplace_back(*language, parsedFiles, game->info().kit);
                for (const ParsedFile* parsed : parsedFiles)
                    consider(hierarchy, *language, *game, *parsed);
            }
        }
    }

    FoundPlayer pick() const {
        std::vector<Candidate> candidates = forWantedGame();
        FoundPlayer pick;
        if (candidates.empty()) {
            const auto other = std::ranges::min_element(all_, {}, &Candidate::fit);
            if (other != all_.end() && wanted_.game != nullptr)
                pick.obstacle.emplace(Stage::NoPlayer,
                                      Text::tr("%1 is a player for %2, not for %3.")
                                          .arg(other->main->file.path, other->game->info().title,
                                               wanted_.game->info().title),
                                      other->main->file.path);
            return pick;
        }
        QSet<QString> extended;
        for (const Candidate& candidate : candidates)
            extended += candidate.lineage.ancestors;
        for (Candidate& candidate : candidates)
            setSortKey(candidate, extended);
        std::ranges::stable_sort(candidates, {}, &Candidate::sortKey);
        for (const Candidate& candidate : candidates)
            pick.candidates.append(candidate.main->file.path);
        const qsizetype index = std::max<qsizetype>(0, pick.candidates.indexOf(wanted_.path));
        const Candidate& chosen = candidates[index];
        if (candidates.size() > 1)
            pick.why = Text::tr("Graded %1, not %2: %3.")
                           .arg(pick.candidates[index], pick.candidates[index == 0 ? 1 : 0],
                                pick.candidates[index] == wanted_.path
                                    ? Text::tr("the teacher chose it")
                                    : reasonFor(candidates[0], candidates[1]));
        pick.obstacle = obstacleTo(chosen);
        if (!pick.obstacle)
            pick.source = sourceOf(chosen);
        return pick;
    }

private:
    /// Records the class in `parsed` that is likeliest to be a player of `game`, if there is one.
    void consider(const ClassHierarchy& hierarchy, const LanguageSupport& language,
                  const GameType& game, const ParsedFile& parsed) {
        const Kit& kit = game.info().kit;
        const ParsedFile* main = language.mainFor(parsed, hierarchy.parsedFiles()).parsed;
        const bool isNamed = wanted_.isOnlyPath &&
                             (parsed.file.path == wanted_.path || main->file.path == wanted_.path);
        if (wanted_.isOnlyPath && !isNamed)
            return;
        std::optional<Candidate> best;
        // A later class wins a tie, as it may build on an earlier class.
        const auto rank = [&](const Candidate& one) {
            return std::tuple(hasUsualName(*one.type, kit), one.fit == Candidate::Whole,
                              one.type->isPublic);
        };
        for (const Outline::Class& type : parsed.outline.classes) {
            if (type.isAbstract || type.bases.isEmpty() || hierarchy.isGivenClass(type.name))
                continue;
            Candidate candidate{&hierarchy,
                                &parsed,
                                &type,
                                &game,
                                language.facts().language,
                                hierarchy.lineageOf(type, parsed)};
            const bool hasEntry = candidate.lineage.methods.contains(kit.entry);
            const bool isUsual = hasUsualName(type, kit);
            if (candidate.lineage.courseNames == nullptr
                    ? !(isUsual && hasEntry && candidate.lineage.hasUnknownBase)
                    : !(hasEntry || isUsual || isNamed || mentionsKit(kit, parsed)))
                continue;
            if (hierarchy.extendsNamesake(candidate.lineage, parsed))
                continue;
            if (!isUsual && !isNamed && !seemsOnSideOf(game, parsed))
                continue;
            candidate.fit = hasEntry && candidate.lineage.courseNames != nullptr
                                ? Candidate::Whole
                                : Candidate::Unfinished;
            candidate.main = main;
            if (!best || rank(candidate) >= rank(*best))
                best = candidate;
        }
        // Unless it was asked for, a second side's player counts as one of the assignment's files.
        if (best &&
            (!kit.isSecondSide || isNamed || wanted_.game == nullptr || wanted_.game == &game))
            all_.push_back(*best);
    }

    /// Returns each file's best candidate, if it is for the wanted game, which also wins ties.
    std::vector<Candidate> forWantedGame() const {
        const auto isWanted = [&](const Candidate& one) {
            return wanted_.game == nullptr ||
                   one.game->info().family == wanted_.game->info().family;
        };
        const auto rank = [&](const Candidate& one) {
            return std::tuple(
                one.fit == Candidate::Whole, one.lineage.courseNames != nullptr, isWanted(one),
                hasUsualName(*one.type, one.kit()), seemsOnSideOf(*one.game, *one.parsed),
                mentionsKit(one.kit(), *one.parsed) || one.kit().provided.size() == 1);
        };
        std::vector<Candidate> candidates;
        for (const Candidate& candidate : all_) {
            const auto same = std::ranges::find(candidates, candidate.main, &Candidate::main);
            if (same == candidates.end())
                candidates.push_back(candidate);
            else if (rank(candidate) > rank(*same))
                *same = candidate;
        }
        std::erase_if(candidates, std::not_fn(isWanted));
        const auto isSecond = [](const Candidate& one) { return one.kit().isSecondSide; };
        if (!std::ranges::all_of(candidates, isSecond))
            std::erase_if(candidates, isSecond);
        return candidates;
    }

    static std::optional<ProgramError> obstacleTo(const Candidate& chosen) {
        const QString& path = chosen.main->file.path;
        const Kit& kit = chosen.kit();
        for (const Kit::Hint& version : kit.otherVersions)
            if (chosen.fit != Candidate::Whole && chosen.lineage.methods.contains(version.pattern))
                return ProgramError(Stage::OtherVersion,
                                    Text::tr("%1 cannot be played. %2").arg(path, version.sentence),
                                    path);
        const LanguageSupport& language = supportFor(chosen.language);
        if (!language.has(kit))
            return ProgramError(Stage::Build,
                                Text::tr("%1 extends %2, which Warren does not have in %3. Begin "
                                         "from Warren's starter in that language.")
                                    .arg(path, kit.classNames[0].base, language.facts().title),
                                path);
        return std::nullopt;
    }

    static Source sourceOf(const Candidate& chosen) {
        const Kit::ClassNames* courseNames = chosen.lineage.courseNames;
        Source source{chosen.language,
                      {},
                      chosen.type->name,
                      chosen.game,
                      courseNames != nullptr ? *courseNames : chosen.kit().classNames[0]};
        for (const LanguageSupport::Use& use : chosen.hierarchy->usesOf(*chosen.parsed)) {
            source.files.append(use.parsed->file);
            source.files.last().place = use.place;
        }
        return source;
    }

    PlayerQuery wanted_;
    std::list<ParsedFile> parsedFiles_;
    std::list<ClassHierarchy> hierarchies_;
    std::vector<Candidate> all_;
};

} // namespace

FoundPlayer findPlayer(const QList<SourceFile>& files, const PlayerQuery& wanted) {
    return PlayerSearch(files, wanted).pick();
}

Source starterSource(const GameType& game, Language language) {
    if (const auto source = findPlayer({starterFor(game, language)}, {&game}).source)
        return *source;
    throw std::logic_error("A starter has no player");
}

} // namespace warren
