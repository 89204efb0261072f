#include "classroom/assignment/Assignment.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "programs/find/Work.h"

#include <QDir>

namespace warren {
namespace {

std::optional<Source> sourceOfOpponent(const Assignment& set) {
    return findPlayer(set.opponentFiles, {set.game->otherSide(), set.opponent, true}).source;
}

} // namespace

QStringList Assignment::names() {
    QStringList all;
    for (const GameType* each : catalog::games())
        all.append(each->info().name);
    for (const Handout* each : handouts())
        all.append(each->facts().name);
    return all;
}

QStringList Assignment::scaleWords() {
    return {"percent", "sqrt", "efficiency"};
}

Assignment Assignment::named(const QString& name) {
    const QString word = name.trimmed().toLower();
    if (!names().contains(word))
        throw InputError(Text::tr("\"%1\" is not a game or a handout. They are: %2.")
                             .arg(excerpt(name), names().join(", ")));
    const Handout* found = handoutNamed(word);
    const GameType* its = found != nullptr ? found->facts().game : &catalog::game(word);
    return {.game = its, .handout = found, .size = its->info().usualSize};
}

QString Assignment::subject() const {
    return handout != nullptr ? handout->facts().title : game->info().title;
}

void Assignment::check() const {
    game->checkSize(size);
    batch(Batch::practiceSeed);
    if (handout != nullptr && levels.size() > 1)
        throw InputError(Text::tr("%1 takes one level at most.").arg(subject()));
    if (const auto own = level(); handout != nullptr && own)
        handout->checkLevel(*own);
    if (handout != nullptr && !Checklist().share(handout->facts().requirements, weights))
        throw InputError(Text::tr("At least one requirement must weigh more than 0."));
    if (marking.scale == Marking::Scale::Efficiency && !game->scoring().ranksWins())
        throw InputError(Text::tr("A mark for efficiency does not suit %1, in which one win is as "
                                  "good as another.")
                             .arg(subject()));
    if (usableLanguages().isEmpty())
        throw InputError(
            Text::tr("%1 cannot be written in %2.").arg(subject(), titlesOf(languages)));
    if (!opponent.isEmpty() && !otherSideOf(*game).info().players.contains(opponent) &&
        !sourceOfOpponent(*this))
        throw InputError(Text::tr("The opponent \"%1\" is not built in, and its code is missing.")
                             .arg(excerpt(opponent, 100)));
    for (const SourceFile& file : starter) {
        const auto language = languageOfFile(file.path);
        const QStringList parts = file.path.split('/');
        if (!language || parts.contains("..") || parts.contains(QString()) ||
            file.path.contains('\\') || file.path.contains(':'))
            throw InputError(Text::tr("\"%1\" cannot be the name of a starter's file.")
                                 .arg(excerpt(file.path, 100)));
        if (!usableLanguages().contains(*language))
            throw InputError(Text::tr("The starter is in %1, which the assignment does not allow.")
                                 .arg(titlesOf({*language})));
    }
}

void Assignment::setLevels(const QList<Board>& boards) {
    levels = boards;
    FileNames ids;
    for (Board& board : levels)
        if (const QFileInfo file(board.id); !board.level.isEmpty())
            board.id = ids.take(file.completeBaseName(), '.' + file.suffix());
    if (!levels.isEmpty())
        games = levels.size();
}

void Assignment::readStarter(const QString& path) try {
    const Cancel never;
    if (handout != nullptr) {
        starter = laidOut(handout->pickAt(path, never));
        return;
    }
    const FoundPlayer pick = findPlayerAt(path, game, never);
    if (!pick.source)
        throw pick.obstacle.value_or(ProgramError(ProgramError::Stage::NoPlayer, {}));
    starter = laidOut(pick.source->files);
} catch (const ProgramError& error) {
    throw InputError(Text::tr("That cannot be the starter. %1").arg(error.message()));
}

void Assignment::readOpponent(const QString& name) {
    const GameType& side = otherSideOf(*game);
    const QStringList& builtIns = side.info().players;
    opponentFiles.clear();
    if (builtIns.contains(name.toLower())) {
        opponent = name.toLower() == game->info().usualOpponent ? QString() : name.toLower();
        return;
    }
    const QFileInfo file(name);
    if (!file.exists() || !(file.isDir() || Unpacker::isArchive(name) || languageOfFile(name)))
        throw InputError(
            Text::tr("An assignment keeps its opponent's code, so that must be a Java, "
                     "Python or C++ program, or one of %1. \"%2\" is not.")
                .arg(builtIns.join(", "), excerpt(name, 200)));
    const FoundPlayer pick = findPlayerAt(name, &side, Cancel());
    if (!pick.source)
        throw InputError(Text::tr("That cannot be the opponent. %1")
                             .arg(pick.obstacle ? pick.obstacle->message() : QString()));
    opponentFiles = laidOut(pick.source->files);
    opponent = opponentFiles[0].path;
}

std::optional<ComputerPlayer> Assignment::buildOpponent(bool confined, const Cancel& cancel) const
    try {
    if (opponent.isEmpty())
        return std::nullopt;
    const auto source = sourceOfOpponent(*this);
    return source ? ComputerPlayer::built(*game->otherSide(), opponent, *source, confined, cancel)
                  : ComputerPlayer::named(*game->otherSide(), opponent, confined, cancel);
} catch (const ProgramError& error) {
    throw OpponentError(error);
}

QStringList Assignment::opponentKey() const {
    QStringList key{opponent};
    for (const SourceFile& file : opponentFiles)
        key << file.path << file.text;
    return key;
}

bool Assignment::allows(Language language) const {
    return languages.isEmpty() || languages.contains(language);
}

QList<Language> Assignment::usableLanguages() const {
    QList<Language> usable;
    for (const LanguageSupport* support : warren::languages()) {
        const auto hasKit = [&](const GameType* each) { return support->has(each->info().kit); };
        if (allows(support->facts().language) &&
            (handout != nullptr ? support->facts().hasHandouts
                                : std::ranges::any_of(catalog::familyOf(*game), hasKit)))
            usable.append(support->facts().language);
    }
    return usable;
}

QList<SourceFile> Assignment::starterIn(Language language) const {
    if (!starter.isEmpty() && languageOfFile(starter[0].path) == language)
        return starter;
    return handout != nullptr ? handout->skeleton(level()) : laidOut({starterFor(*game, language)});
}

Batch Assignment::batch(Seed seed) const {
    Batch made = levels.isEmpty() ? Batch{game, size} : Batch::onLevels(*game, levels);
    made.seed = seed;
    made.games = games;
    made.measuresEfficiency = marking.scale == Marking::Scale::Efficiency;
    if (!opponent.isEmpty())
        made.opponent = otherSideOf(*game).info().playerNamed(opponent);
    return made;
}

std::optional<Board> Assignment::level() const {
    return levels.isEmpty() ? std::nullopt : std::optional(levels[0]);
}

Language languageNamed(const QString& name) {
    QStringList names;
    for (const LanguageSupport* language : languages()) {
        if (language->facts().name == name.trimmed().toLower())
            return language->facts().language;
        names.append(language->facts().name);
    }
    throw InputError(
        Text::tr("\"%1\" is not a language. They are: %2.").arg(excerpt(name), names.join(", ")));
}

QString titlesOf(const QList<Language>& languages) {
    QStringList titles;
    for (const Language language : languages)
        titles.append(supportFor(language).facts().title);
    const QString last = titles.isEmpty() ? QString() : titles.takeLast();
    return titles.isEmpty() ? last : Text::tr("%1 or %2").arg(titles.join(", "), last);
}

QList<SourceFile> laidOut(QList<SourceFile> files) {
    // A helper may lie above the player's own folder.
    qsizetype depth = 0;
    for (SourceFile& file : files) {
        // The player's own file keeps its author's name, whatever its build calls it.
        const bool keepsName = file.place.isEmpty() || &file == files.data();
        file.path = QDir::cleanPath(
            keepsName ? QString("./%1/%2").arg(file.place.section('/', 0, -2), file.name)
                      : file.place);
        depth = std::max(depth, file.path.split('/').count(".."));
    }
    for (SourceFile& file : files) {
        const QString path = QDir::cleanPath(QString("src/").repeated(depth) + file.path);
        file = {path, path.section('/', -1), file.text, 0, {}, file.undecoded};
    }
    return files;
}

} // namespace warren
