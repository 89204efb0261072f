#include "programs/languages/Advice.h"

#include "core/Text.h"
#include "programs/languages/Language.h"

namespace warren {
namespace {

/// Returns the tips for the messages that are the same in every language.
const Tips& tipsForAnyLanguage() {
    static const Tips tips{
        {"^It used more than .* of CPU time",
         Text::tr("It was on this line when it was stopped: check that something inside the loop "
                  "round it changes the loop's condition.")},
        {"^It slept or waited",
         Text::tr("Take out the sleep or wait: Warren sets the pace of a game itself.")},
        {"^It reached the limit of",
         Text::tr("Look for a loop that repeats the same moves: one into a wall is refused and "
                  "returns false, but still counts.")},
        {"^It printed more than",
         Text::tr("Print less, and check that this line is not in a loop that never ends.")},
        {"^It sent more than", Text::tr("Draw less, or only when WARREN_TRACE is set.")},
        {"^It called (System\\.)?exit",
         Text::tr("Take out the exit and return instead: Warren ends the game itself.")},
        {"^It started more than", Text::tr("Decide without starting threads or other programs.")},
        {"^It used more than .* of memory|OutOfMemoryError|^MemoryError|^It ran out of memory",
         Text::tr(
             "Look for a list that grows without end, or an array far larger than the board.")},
        {"^StackOverflowError|^RecursionError",
         Text::tr("A method keeps calling itself: give it a case in which it returns without doing "
                  "so.")},
        {"cannot be called from a constructor",
         Text::tr("Move this call into decide(): there is nothing to see until the hunt begins.")},
        {"returned without having moved",
         Text::tr("Make at least one move, such as moveForward(), before walkthrough() returns.")},
        {"returned without having asked or beamed",
         Text::tr("Make sure that every way through choose() calls ask() or beam().")},
        {"is not north, south, east or west",
         Text::tr("Give the whole word in quotes, as in ask(\"north\").")},
        {"needs min <= max|bound must be positive",
         Text::tr("Give the smaller number first, and check that you are not picking from an empty "
                  "list.")},
        {"^It broke the protocol",
         Text::tr("Send only the protocol's replies there, and print anything else.")},
        {"^It ended before the game did",
         Text::tr("Look for a call that ends the program, and return from your method instead.")}};
    return tips;
}

} // namespace

QString adviceFrom(const Tips& tips, const QString& message) {
    for (const Tip& tip : tips) {
        const auto match = tip.pattern.match(message);
        if (!match.hasMatch())
            continue;
        return tip.sentence.contains("%2") ? tip.sentence.arg(match.captured(1), match.captured(2))
               : tip.sentence.contains("%1") ? tip.sentence.arg(match.captured(1))
                                             : tip.sentence;
    }
    return {};
}

QString adviceOnFault(const Fault& fault, std::optional<Language> language) {
    QString advice = adviceFrom(tipsForAnyLanguage(), fault.message);
    if (advice.isEmpty() && language)
        advice = adviceFrom(supportFor(*language).errors().onRunning, fault.message);
    return advice.isEmpty()
               ? Text::tr("Step through this game, and check the values that this line uses.")
               : advice;
}

} // namespace warren
