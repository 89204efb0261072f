#include "cli/Command.h"
#include "core/Text.h"
#include "games/Catalog.h"
#include "games/RecordFile.h"

namespace warren::cli {

void run(const QStringList& arguments) {
    const QStringList formats{"text", "json"};
    const Arguments given(arguments, "ID|LEVEL", Text::tr("Plays one game and prints it."),
                          {Arguments::playerOption(),
                           {"save", Text::tr("Save the game in this file."), "RECORD"},
                           Arguments::formatOption(formats),
                           Arguments::unconfinedOption()});
    const QString format = given.choice("format", formats);
    const Board board = catalog::boardNamed(given.operand());
    const Record record = given.player("player", catalog::gameOf(board)).play(board);
    if (given.has("save"))
        recordfile::save(given.value("save"), record);
    printGame(record, format);
}

} // namespace warren::cli
