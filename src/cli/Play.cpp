#include "cli/Command.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "games/demon/Search.h"
#include "games/demon/Tester.h"
#include "games/puzzle/Walk.h"

#include <QRegularExpression>

#include <iomanip>
#include <iostream>

namespace warren::cli {
namespace {

/// Asks until the answer is one of `words`, or the start of one, and returns which.
int askFor(const QString& question, const QStringList& words) {
    static const QRegularExpression punctuation(R"(^[\x{FEFF}"']+|[,.;"']+$)");
    for (;;) {
        print(question + '\n');
        std::string typed;
        if (!(std::cin >> std::setw(4096) >> typed))
            throw InputError(Text::tr("The input ended before the game did."));
        const QString answer = QString::fromStdString(typed).remove(punctuation);
        for (int index = 0; index < words.size(); ++index)
            if (!answer.isEmpty() && words[index].startsWith(answer, Qt::CaseInsensitive))
                return index;
        print(Text::tr("\"%1\" is not one of the answers.").arg(excerpt(answer)) + '\n');
    }
}

struct DemonHunter {
    static demon::Choice next() {
        const int kind = askFor(Text::tr("Ask or beam?"), {"ask", "beam"});
        return {static_cast<demon::Choice::Kind>(kind),
                demon::allSides[askFor(Text::tr("North, south, east or west?"),
                                       {"north", "south", "east", "west"})]};
    }
    static void show(demon::Choice choice, bool answer) {
        print(demon::replyTo(choice, answer) + '\n');
    }
};

void playDemonHunt(const Match& match) {
    print(Text::tr("Find the demon. Asking costs 1; beaming is free through a door, and costs 3 "
                   "into a wall.") +
          '\n');
    DemonHunter hunter;
    const int score = demon::Tester::run(demon::modelOf(match).maze(), hunter);
    print(Text::tr("You found the demon!\nScore: %1").arg(score) + '\n');
}

void playForceField(Match& match, const QStringList& actions) {
    const Cell door = puzzle::modelOf(match).level().door;
    print(Text::tr("Stand at (%1, %2) with both force fields off.").arg(door.column).arg(door.row) +
          '\n' + match.narration() + '\n');
    while (!match.isOver()) {
        match.apply(askFor(Text::tr("Forward, backward, left or right?"), actions));
        print(match.narration() + '\n');
    }
    print(match.summary() + '\n');
}

} // namespace

void play(const QStringList& arguments) {
    const Arguments given(arguments, "ID|LEVEL",
                          Text::tr("Plays Demon Hunt or Force Field as a text dialogue."), {});
    const Board board = catalog::boardNamed(given.operand());
    const GameInfo& info = catalog::gameOf(board).info();
    const auto match = catalog::start(board);
    if (info.family == "demon")
        playDemonHunt(*match);
    else if (info.family == "puzzle")
        playForceField(*match, info.actions);
    else
        throw InputError(
            Text::tr(
                "%1 has no text dialogue. Play it in the window, or watch it with \"warren run\".")
                .arg(info.title));
}

} // namespace warren::cli
