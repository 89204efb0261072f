#include "grading/coach/Coach.h"

#include "core/InputError.h"
#include "core/Text.h"
#include "grading/coach/LossSearch.h"
#include "grading/coach/WasteSearch.h"

namespace warren {

CoachReport coach(const ComputerPlayer& player, const CoachOptions& options, const Cancel& cancel) {
    const GameType& game = player.game();
    if (player.program() == nullptr || game.coaching() == nullptr)
        throw InputError(
            Text::tr("The coach explains a program that you have written, and %1 is not one.")
                .arg(player.name()));
    const bool ranksWins = game.scoring().ranksWins();
    const Batch batch{.game = &game,
                      .size = options.size.area() > 0 ? options.size : game.info().defaultSize,
                      .seed = options.seed,
                      .games = options.games.value_or(ranksWins ? 200 : 1000)};
    game.checkSize(batch.size);
    const Trials trials(batch, player, options.opponent, cancel);
    return ranksWins ? findWaste(trials, options) : LossSearch(trials, options).run();
}

} // namespace warren
