#include "core/Text.h"
#include "programs/languages/Advice.h"

namespace warren {
namespace {

/// Parses the errors that the kit's check.py prints.
QList<SourceNote> errorsOfPython(const QString& output) {
    static const QRegularExpression error(
        R"(^src/(?:[^\n:]*/)?([^\n:/]+):(\d+):(\d+):(\d+): (\w+Error: .*))",
        QRegularExpression::MultilineOption);
    QList<SourceNote> errors;
    for (const auto& match : error.globalMatch(output))
        errors.append({match.captured(5),
                       {match.captured(1), match.captured(2).toInt()},
                       match.captured(3).toInt(),
                       match.captured(4).toInt()});
    return errors;
}

Tips tipsOnPythonSyntax() {
    return {
        {"^TabError", Text::tr("This line and those above mix tabs with spaces: indent them all "
                               "in the same way.")},
        {"expected an indented block",
         Text::tr("Indent this line further than the one above, which ends in a colon.")},
        {"^IndentationError", Text::tr("Line this up exactly with the other lines of its block.")},
        {"expected ':'", Text::tr("Put a colon at the end of this line.")},
        {"was never closed|unexpected EOF|does not match|unmatched",
         Text::tr("Check that every bracket that opens also closes, with one of the same kind.")},
        {"unterminated|EOL while|EOF while", Text::tr("Add the closing quote.")},
        {"Maybe you meant '=='|cannot assign",
         Text::tr("Compare with ==, and keep = for giving a name a value.")},
        {"Missing parentheses", Text::tr("Put brackets round what you print: print(\"hello\").")},
        {"outside (function|loop)|not properly in loop",
         Text::tr("Indent this line, so that it is inside its function or loop.")},
        {"forgot a comma", Text::tr("Put a comma or an operator between these two.")},
        {"invalid syntax",
         Text::tr("Look for a missing colon, bracket or comma. Python writes \"and\" for &&, "
                  "\"or\" for ||, \"not\" for !, and \"elif\" for else if.")}};
}

Tips tipsOnPythonExceptions() {
    return {
        {"^EOFError", Text::tr("Nobody can type to a player: take out input(), and decide from "
                               "what the game tells you.")},
        {R"((\w+)\(\) takes 0 positional arguments but 1)",
         Text::tr("A method needs self in its brackets: write \"def %1(self):\".")},
        {R"(__init__\(\) takes \d+ positional arguments? but 3|takes no arguments)",
         Text::tr("Start the constructor with \"def __init__(self, game, me):\".")},
        {R"((\w+)\(\) (takes .* positional|missing \d+ required))",
         Text::tr("Check that the call of %1 matches its def, and that the def starts with self.")},
        {R"((look|can_move)\(\) needs a Direction, not -?\d)",
         Text::tr("A Direction is not a number: write %1(Direction.ALL[n]), or loop with \"for way "
                  "in Direction.ALL\".")},
        {"needs a Direction|must return a Direction",
         Text::tr("Give a Direction, such as Direction.NORTH, without quotes.")},
        {"needs an Entity", Text::tr("Give it what look() returned.")},
        {"needs a whole number", Text::tr("Give the number of eighths of a turn, such as 2.")},
        {R"(needs a (\w+)\(\) method)",
         Text::tr("Write \"def %1(self):\", spelt just so and indented inside the class.")},
        {"name 'debug' is not defined",
         Text::tr("Add \"from warren import debug\" at the top of the file.")},
        {"name 'null' is not defined", Text::tr("Python writes it as None.")},
        {"name '((?:NORTH|SOUTH)?(?:EAST|WEST)?)' is not defined", Text::tr("Write Direction.%1.")},
        {"object has no attribute '(game|me)'", Text::tr("Add \"self.%1 = %1\" to your __init__.")},
        {"Did you mean: '(.*)'", Text::tr("Check the spelling: it may be %1.")},
        {"^UnboundLocalError",
         Text::tr(
             "Give it a value before this line; to keep it between turns, put self. before it.")},
        {"^NameError", Text::tr("Check its spelling, and that it gets a value before this line.")},
        {"'NoneType' object",
         Text::tr("Something on this line is None: check for that first, and that each of your "
                  "methods returns its answer.")},
        {"'(function|method)' (object|and)|and '(function|method)'",
         Text::tr("Put () after the method's name, to call it.")},
        {R"(has no attribute '(\w+)')",
         Text::tr("Check %1 against the API; if it is your own, give it a value in __init__.")},
        {"^IndexError",
         Text::tr("An index runs from 0 to one less than the length: check it before you use it.")},
        {"^KeyError", Text::tr("Check with \"in\" that the key is there, or use get().")},
        {"^ZeroDivisionError", Text::tr("Check that what you divide by is not 0.")},
        {"^ModuleNotFoundError|^ImportError",
         Text::tr("Check the spelling: you can import from Python's own library, from warren, and "
                  "from your files beside this one.")},
        {"can only concatenate|unsupported operand|not supported between",
         Text::tr("These types do not go together: to join text and a number, use an f-string.")},
        {"object is not callable", Text::tr("This is a value and not a method: take off the ().")}};
}

} // namespace

const Errors& pythonErrors() {
    static const Errors errors{errorsOfPython, tipsOnPythonSyntax(), tipsOnPythonExceptions()};
    return errors;
}

} // namespace warren
