#include "cli/Command.h"
#include "core/InputError.h"
#include "games/Catalog.h"

#include <QRegularExpression>

#include <iomanip>
#include <iostream>

namespace warren::cli {
namespace {

class Terminal final : public Dialogue {
public:
    void say(const QString& line) override { print(line + '\n'); }

    /// Asks until the answer is one of `words`, or the start of one.
    int ask(const QString& question, const QStringList& words) override {
        static const QRegularExpression punctuation(R"(^[\x{FEFF}"']+|[,.;"']+$)");
        for (;;) {
            say(question);
            std::string typed;
            if (!(std::cin >> std::setw(4096) >> typed))
                throw InputError(Text::tr("The input ended before the game did."));
            const QString answer = QString::fromStdString(typed).remove(punctuation);
            for (int index = 0; index < words.size(); ++index)
                if (!answer.isEmpty() && words[index].startsWith(answer, Qt::CaseInsensitive))
                    return index;
            say(Text::tr("\"%1\" is not one of the answers.").arg(excerpt(answer)));
        }
    }
};

} // namespace

void play(const QStringList& arguments) {
    const Arguments given(arguments, "ID|LEVEL",
                          Text::tr("Plays Demon Hunt or Force Field as a text dialogue."), {});
    const Board board = catalog::boardNamed(given.operand());
    const GameType& game = catalog::gameOf(board);
    Terminal terminal;
    if (!game.narrator().playInTerminal(*catalog::start(board), terminal))
        throw InputError(
            Text::tr(
                "%1 has no text dialogue. Play it in the window, or watch it with \"warren run\".")
                .arg(game.info().title));
}

} // namespace warren::cli
