#include "cli/Command.h"
#include "core/Text.h"
#include "games/Catalog.h"

namespace warren::cli {

void newPlayer(const QStringList& arguments) {
    QStringList names;
    for (const LanguageInfo& language : languages())
        names.append(language.name);
    const Arguments given(arguments, "GAME", Text::tr("Prints a starter program."),
                          {{"language", names.join(", ") + '.', "LANGUAGE"}});
    const GameType& game = catalog::game(given.operand());
    print(starterFor(game, languages()[names.indexOf(given.choice("language", names))].language));
}

} // namespace warren::cli
