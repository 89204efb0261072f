#include "cli/Command.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "programs/IdeFolder.h"

namespace warren::cli {

void newPlayer(const QStringList& arguments) {
    QStringList names;
    for (const LanguageSupport* language : languages())
        names.append(language->facts().name);
    const Arguments given(
        arguments, "GAME", Text::tr("Prints a starter program, or makes a folder with one."),
        {{"language", names.join(", ") + '.', "LANGUAGE"},
         {"into", Text::tr("Make a folder that an IDE opens with the API resolved."), "DIR"}});
    const GameType& game = catalog::game(given.operand());
    const Language language =
        languages()[names.indexOf(given.choice("language", names))]->facts().language;
    const SourceFile starter = starterFor(game, language);
    if (given.has("into") && given.value("into").isEmpty())
        throw InputError(Text::tr("--into needs the name of a folder."));
    print(given.has("into") ? writeIdeFolder(given.value("into"), game, language, starter) + '\n'
                            : starter.text);
}

} // namespace warren::cli
