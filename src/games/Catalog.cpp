#include "games/Catalog.h"

#include "core/Files.h"
#include "core/InputError.h"
#include "games/demon/DemonGame.h"
#include "games/puzzle/PuzzleGame.h"
#include "games/rabbit/HuntGame.h"

#include <QFileInfo>

namespace warren::catalog {
namespace {

const GameType& gameOfLevel(const LevelText& level) {
    try {
        return game(level.game());
    } catch (const InputError& error) {
        throw InputError(level.firstLine(), error.message());
    }
}

QString firstId(const GameInfo& info, Seed seed) {
    return GameId{info.name, info.defaultSize, seed, info.usualLevel}.text();
}

/// Returns the board's level text, or an empty string for a generated board.
QString levelOf(const Board& board) {
    if (!board.level.isEmpty())
        return board.level;
    const GameId id = GameId::parse(board.id);
    if (id.name.isEmpty())
        return {};
    const GameInfo& info = game(id.game).info();
    if (!info.levels.contains(id.name))
        throw InputError(Text::tr("%1 has no board called \"%2\". Try %3.")
                             .arg(info.title, excerpt(id.name), firstId(info, 1)));
    return resourceText("levels/" + id.name + '.' + info.levelSuffix);
}

std::vector<const GameType*>& listed() {
    static std::vector<const GameType*> all{
        &rabbit::rabbitGame(rabbit::Rules::Burch), &rabbit::rabbitGame(rabbit::Rules::Matuszek),
        &puzzle::puzzleGame(), &demon::demonGame(), &rabbit::foxGame()};
    return all;
}

} // namespace

const std::vector<const GameType*>& games() {
    return listed();
}

void add(const GameType& game) {
    listed().push_back(&game);
}

std::vector<const GameType*> familyOf(const GameType& game) {
    std::vector<const GameType*> family{&game};
    for (const GameType* other : games())
        if (other != &game && other->info().family == game.info().family)
            family.push_back(other);
    return family;
}

bool isGame(const QString& name) {
    return std::any_of(games().begin(), games().end(),
                       [&](const GameType* type) { return type->info().name == name.toLower(); });
}

const GameType& game(const QString& name) {
    QStringList names;
    for (const GameType* type : games()) {
        if (type->info().name == name.toLower())
            return *type;
        names.append(type->info().name);
    }
    throw InputError(
        Text::tr("\"%1\" is not a game. The games are: %2.").arg(excerpt(name), names.join(", ")));
}

const GameType& gameOf(const Board& board) {
    return board.level.isEmpty() ? game(GameId::parse(board.id).game)
                                 : gameOfLevel(LevelText(board.level));
}

Board boardWithId(const QString& id) {
    if (isGame(id))
        return firstBoard(game(id));
    Board board{GameId::parse(id).text()};
    start(board);
    return board;
}

Board boardInFile(const QString& path) {
    const QString text = decodeText(readFile(path, megabyte));
    try {
        const LevelText level(text);
        gameOfLevel(level).read(level, GameType::Reading::Strict);
    } catch (const InputError& error) {
        throw error.in(path);
    }
    return {path, text};
}

Board boardNamed(const QString& argument) {
    const bool looksLikePath =
        !argument.contains(':') && (argument.contains('.') || argument.contains('/'));
    return looksLikePath || QFileInfo(argument).isFile() ? boardInFile(argument)
                                                         : boardWithId(argument);
}

Board firstBoard(const GameType& game) {
    return {firstId(game.info(), freshSeed())};
}

QString titleOf(const Board& board) {
    const QString text = levelOf(board);
    return text.isEmpty() ? QString() : LevelText(text).title();
}

QString lessonOf(const Board& board) {
    return levelNumber(board) < 0 ? QString()
                                  : levelOf(board).section("\n// ", 1).section('\n', 0, 0);
}

int levelNumber(const Board& board) {
    return board.level.isEmpty()
               ? static_cast<int>(gameOf(board).info().levels.indexOf(board.id.section(':', 1)))
               : -1;
}

Board level(const GameType& game, int number) {
    return {game.info().name + ':' + game.info().levels[number]};
}

Board freshBoard(const GameType& game, Size size) {
    return {GameId{game.info().name, size, freshSeed()}.text()};
}

Board freshBoardLike(const Board& board) {
    const GameType& type = gameOf(board);
    return freshBoard(type, levelOf(board).isEmpty() ? GameId::parse(board.id).size
                                                     : type.info().defaultSize);
}

std::unique_ptr<Match> start(const Board& board) {
    if (const QString text = levelOf(board); !text.isEmpty()) {
        const LevelText level(text);
        return gameOfLevel(level).read(level, GameType::Reading::Strict);
    }
    const GameId id = GameId::parse(board.id);
    const GameType& type = game(id.game);
    type.checkSize(id.size);
    return type.deal(id.size, id.seed);
}

Timeline replay(Record record) {
    auto match = start(record.board);
    const GameType& type = gameOf(record.board);
    return {type, std::move(match), std::move(record)};
}

} // namespace warren::catalog
