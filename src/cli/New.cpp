#include "cli/Command.h"
#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/languages/Language.h"

namespace warren::cli {

void newPlayer(const QStringList& arguments) {
    QStringList names;
    for (const LanguageSupport* language : languages())
        names.append(language->facts().name);
    const Arguments given(arguments, "GAME", Text::tr("Prints a starter program."),
                          {{"language", names.join(", ") + '.', "LANGUAGE"}});
    const GameType& game = catalog::game(given.operand());
    print(starterFor(game,
                     languages()[names.indexOf(given.choice("language", names))]->facts().language)
              .text);
}

} // namespace warren::cli
