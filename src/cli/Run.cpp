#include "cli/Command.h"
#include "core/Text.h"
#include "games/Catalog.h"
#include "games/RecordFile.h"

namespace warren::cli {

void run(const QStringList& arguments) {
    const QStringList formats{"text", "json"};
    const Arguments given(arguments, "ID|LEVEL", Text::tr("Plays one game and prints it."),
                          {Arguments::playerOption(),
                           Arguments::opponentOption(),
                           {"save", Text::tr("Save the game in this file."), "RECORD"},
                           {"trace", Text::tr("Add the lines, values and looks of each decision.")},
                           {"trace-from",
                            Text::tr("With --trace, list each line from this decision on. Use this "
                                     "when a long game's later decisions have no events."),
                            "N"},
                           Arguments::formatOption(formats),
                           Arguments::unconfinedOption()});
    const QString format = given.choice("format", formats);
    if (given.has("save"))
        recordfile::checkMayReplace(given.value("save"), given.inputs());
    const Board board = catalog::boardNamed(given.operand());
    const Tracing tracing = given.has("trace") ? Tracing::On : Tracing::Off;
    const GameType& game = catalog::gameOf(board);
    const std::optional<ComputerPlayer> opponent = given.opponent(game);
    const ComputerPlayer player = given.player("player", game, tracing).facing(opponent);
    const auto firstRecorded =
        static_cast<int>(given.has("trace-from") ? wholeNumber(given.value("trace-from"), 1,
                                                               Trace::mostDecisions, "--trace-from")
                                                 : 1);
    const Record record = tracing == Tracing::On
                              ? player.recordingFrom(firstRecorded, Cancel()).trace(board)
                              : player.play(board);
    if (given.has("save"))
        recordfile::save(given.value("save"), record);
    printGame(record, format, tracing);
}

} // namespace warren::cli
