#include "classroom/assignment/Tasks.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "grading/reports/GradeReport.h"
#include "programs/find/Work.h"

#include <QDir>

namespace warren {
namespace {

std::optional<Source> sourceOfOpponent(const PlayerTask& task) {
    return findPlayer(task.opponentFiles, {task.game->otherSide(), task.opponent, true}).source;
}

} // namespace

TaskInfo PlayerTask::info() const {
    const GameInfo& info = game->info();
    return {info.name,        info.title,  game, game->scoring().terms().winsLabel,
            levels.isEmpty(), info.players};
}

void PlayerTask::check(const MarkScheme& scheme) const {
    game->checkSize(size);
    batch(Batch::practiceSeed);
    if (scheme.scale == MarkScheme::Scale::Efficiency && !game->scoring().ranksWins())
        throw InputError(Text::tr("A mark for efficiency does not suit %1, in which one win is as "
                                  "good as another.")
                             .arg(game->info().title));
    if (!opponent.isEmpty() && !otherSideOf(*game).info().players.contains(opponent) &&
        !sourceOfOpponent(*this))
        throw InputError(Text::tr("The opponent \"%1\" is not built in, and its code is missing.")
                             .arg(excerpt(opponent, 100)));
}

void PlayerTask::setLevels(const QList<Board>& boards) {
    levels = boards;
    if (!levels.isEmpty())
        games = levels.size();
}

bool PlayerTask::canBeWrittenIn(const LanguageSupport& language) const {
    return std::ranges::any_of(catalog::familyOf(*game), [&](const GameType* rules) {
        return language.has(rules->info().kit);
    });
}

QList<SourceFile> PlayerTask::defaultStarter(Language language) const {
    return laidOut({starterFor(*game, language)});
}

FoundPlayer PlayerTask::findWork(const QList<SourceFile>& files, const QString& preferred) const {
    return findPlayer(files, {game, preferred});
}

Source PlayerTask::findWorkAt(const QString& path, const Cancel& cancel) const {
    const FoundPlayer found = findPlayerAt(path, game, cancel);
    if (!found.source)
        throw found.obstacle.value_or(ProgramError(ProgramError::Stage::NoPlayer, {}));
    return *found.source;
}

QString PlayerTask::whatIsMissing(const QString& languages) const {
    return Text::tr("No %1 file has a player of %2.").arg(languages, game->info().title);
}

qint64 PlayerTask::defaultBudget() const {
    return batch(Batch::practiceSeed).defaultBudget();
}

QString PlayerTask::terms(std::optional<Seed> seed) const {
    const Batch played = batch(Batch::practiceSeed);
    const QString boards = !levels.isEmpty() ? played.boardsText()
                           : seed            ? Text::tr("%1, seed %2, %3 games each")
                                        .arg(sizeText(size), QString::number(*seed), grouped(games))
                                  : Text::tr("%1, %2 games").arg(sizeText(size), grouped(games));
    const QString against = opponentOf(*game, played.opponent);
    return against.isEmpty() ? boards : Text::tr("%1, against %2").arg(boards, against);
}

QString PlayerTask::rule(const MarkScheme& scheme) const {
    const GameInfo& info = game->info();
    const bool isEfficiency = scheme.scale == MarkScheme::Scale::Efficiency;
    QStringList sentences{QStringList{
        Text::tr("The mark is the share of the games that are won."),
        Text::tr("The mark is the square root of the share of the games that are won."),
        Text::tr("The mark is for efficiency: a win counts in full if it spends no more than the "
                 "best built-in player does, and for less the more it spends.")}
                              .at(static_cast<int>(scheme.scale))};
    if (scheme.fullMarksAt)
        sentences << Text::tr("Reaching %1% earns full marks.").arg(*scheme.fullMarksAt);
    else if (isEfficiency)
        sentences << Text::tr("Doing as well as the built-in player %1 earns full marks.")
                         .arg(info.players[info.bestFairPlayer()]);
    if (scheme.sizePenalty > 0 && levels.isEmpty() && !info.checkSizes.isEmpty())
        sentences << Text::tr(
                         "A program that fails on boards of other sizes loses %1% of its mark.")
                         .arg(scheme.sizePenalty);
    return sentences.join(' ');
}

Batch PlayerTask::batch(Seed seed, const MarkScheme& scheme) const {
    Batch made = levels.isEmpty() ? Batch{game, size} : Batch::onLevels(*game, levels);
    made.seed = seed;
    made.games = games;
    made.efficiency = scheme.measures();
    if (!opponent.isEmpty())
        made.opponent = otherSideOf(*game).info().playerNamed(opponent);
    return made;
}

void PlayerTask::readOpponent(const QString& name) {
    const GameType& side = otherSideOf(*game);
    const QStringList& builtIns = side.info().players;
    opponentFiles.clear();
    if (builtIns.contains(name.toLower())) {
        opponent = name.toLower() == game->info().defaultOpponent ? QString() : name.toLower();
        return;
    }
    const QFileInfo file(name);
    if (!file.exists() || !(file.isDir() || Unpacker::isArchive(name) || languageOfFile(name)))
        throw InputError(
            Text::tr("An assignment keeps its opponent's code, so that must be a Java, "
                     "Python or C++ program, or one of %1. \"%2\" is not.")
                .arg(builtIns.join(", "), excerpt(name, 200)));
    const FoundPlayer found = findPlayerAt(name, &side, Cancel());
    if (!found.source)
        throw InputError(Text::tr("That cannot be the opponent. %1")
                             .arg(found.obstacle ? found.obstacle->message() : QString()));
    opponentFiles = laidOut(found.source->files);
    opponent = opponentFiles[0].path;
}

std::optional<ComputerPlayer> PlayerTask::buildOpponent(bool confined, const Cancel& cancel) const
    try {
    if (opponent.isEmpty())
        return std::nullopt;
    const auto source = sourceOfOpponent(*this);
    return source ? ComputerPlayer::built(*game->otherSide(), opponent, *source, confined, cancel)
                  : ComputerPlayer::named(*game->otherSide(), opponent, confined, cancel);
} catch (const ProgramError& error) {
    throw OpponentError(error);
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
