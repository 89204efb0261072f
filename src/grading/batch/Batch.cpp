#include "grading/batch/Batch.h"

#include "core/InputError.h"
#include "games/Catalog.h"

namespace warren {

Batch Batch::onLevels(const GameType& game, const QList<Board>& levels) {
    if (levels.isEmpty())
        throw InputError(Text::tr("There is no level to grade on."));
    Batch batch{.game = &game, .size = {}, .games = levels.size(), .levels = levels};
    for (const Board& level : levels) {
        if (const GameType& own = catalog::gameOf(level); &own != &game)
            throw InputError(Text::tr("%1 is a level of %2, not of %3.")
                                 .arg(excerpt(level.id, 200), own.info().title, game.info().title));
        if (const Size size = game.sizeOf(*catalog::start(level)); size.area() > batch.size.area())
            batch.size = size;
    }
    return batch;
}

Board Batch::boardOf(qint64 index) const {
    return levels.isEmpty() ? Board{GameId{game->info().name, size, seedOfGame(seed, index)}.text()}
                            : levels[index % levels.size()];
}

std::unique_ptr<Match> Batch::deal(qint64 index) const {
    return levels.isEmpty() ? game->deal(size, seedOfGame(seed, index))
                            : catalog::start(boardOf(index));
}

QString Batch::boardsText() const {
    return levels.isEmpty()     ? sizeText(size)
           : levels.size() == 1 ? levels[0].id
                                : Text::tr("%1 levels").arg(levels.size());
}

qint64 Batch::defaultBudget() const {
    // This gives five minutes for 10,000 games of the default size, and more for larger boards.
    const qint64 times = std::max(1, size.area() / game->info().defaultSize.area());
    return 60 + games * times * 24 / 1000;
}

Totals Batch::begin() const {
    Totals totals = game->scoring().begin(size);
    // Boards of different sizes cannot share a heat map.
    if (std::any_of(levels.begin(), levels.end(), [&](const Board& level) {
            return game->sizeOf(*catalog::start(level)) != size;
        }))
        totals.map = {};
    return totals;
}

void Batch::play(GameRunner& runner, int count, const std::function<qint64(int)>& indexOf,
                 const GameRunner::Sink& sink) const {
    if (levels.isEmpty())
        runner.playGenerated(
            size, count, [&](int number) { return seedOfGame(seed, indexOf(number)); }, sink);
    else
        runner.play(
            count, [&](int number) { return deal(indexOf(number)); }, sink);
}

} // namespace warren
