#include "core/Text.h"
#include "programs/languages/Advice.h"
#include "programs/languages/JavaTypeAdvice.h"

namespace warren {
namespace {

/// javac prints a heading, the source line, a caret under it, and then any indented details.
QList<SourceNote> errorsOfJavac(const QString& output) {
    static const QRegularExpression error(
        R"(^(src[/\\])?(?:[^\n:]*[/\\])?([^\n:/\\]+):(\d+): error: (.*)\n(?:.*\n([ \t]*)\^\n)?((?:  .*\n)*))",
        QRegularExpression::MultilineOption);
    QList<SourceNote> errors;
    for (const auto& match : error.globalMatch(output)) {
        QStringList parts{match.captured(4)};
        for (const QString& detail : match.captured(6).split('\n', Qt::SkipEmptyParts))
            parts.append(detail.simplified());
        errors.append(
            {parts.join("; ").replace("symbol; symbol:", "symbol:"),
             {match.hasCaptured(1) ? match.captured(2) : QString(), match.captured(3).toInt()},
             match.hasCaptured(5) ? static_cast<int>(match.capturedLength(5)) + 1 : 0});
    }
    return errors;
}

Tips tipsOnJavac() {
    return {
        {"^';' expected", Text::tr("Put a semicolon at the end of the statement.")},
        {R"(^'([)\]}])'.* expected)",
         Text::tr("Add the missing %1, so that every bracket that opens also closes.")},
        {"^reached end of file",
         Text::tr("A closing brace is missing: check that every { has its }.")},
        {"^class, interface.* expected|^statements not expected outside",
         Text::tr("This is outside the class: look above it for one } too many.")},
        // From JDK 21, javac takes a method outside the class for a file that needs no class.
        {"^compact source file|^(unnamed|implicitly declared) class",
         Text::tr("A method or field is outside the class: look for one } too many, which ends the "
                  "class early.")},
        {"^illegal start of (expression|type)|^<identifier> expected",
         Text::tr("Check the braces above: statements go inside a method, and methods do not.")},
        {"^unclosed (string|character)", Text::tr("Add the closing quote, on the same line.")},
        {"^unclosed comment", Text::tr("End the comment with */.")},
        {"^illegal character", Text::tr("Delete the marked character: Java has no use for it.")},
        {"^not a statement",
         Text::tr("This works out a value and does nothing with it: assign it, or return it.")},
        {"^'else' without 'if'",
         Text::tr("Put braces round the statements of the if, with no semicolon before them.")},
        {"^invalid method declaration",
         Text::tr("Give the method a return type, or if it is the constructor, the class's name.")},
        {"^missing return statement",
         Text::tr(
             "Add a return at the end of the method, for when none of the others is reached.")},
        {"^unreachable statement",
         Text::tr("This can never run: move it above the return, or out from after the loop.")},
        {R"(^variable (\S+) (might not have been|not) initialized)",
         Text::tr("Give %1 a value where you declare it, or in the constructor.")},
        {R"(^\w+ (\S+) is already defined)",
         Text::tr("The name %1 is already in use here. Give this one a different name.")},
        {R"(^cannot find symbol: variable ((?:NORTH|SOUTH)?(?:EAST|WEST)?);)",
         Text::tr("Write Direction.%1.")},
        {R"(^cannot find symbol: \w+ ((?:Array|Linked)?List|(?:Hash|Tree)?(?:Map|Set)|Random|Scanner|)"
         R"(Arrays|Collections|Queue|Stack|(?:Array)?Deque|PriorityQueue)\b)",
         Text::tr("Add \"import java.util.%1;\" at the top of the file.")},
        {R"(^cannot find symbol: variable ([\w$]+))",
         Text::tr("Check the spelling of %1, and that it is declared as a field or within these "
                  "braces.")},
        {R"(^cannot find symbol: \w+ ([\w$]+))",
         Text::tr("Check the spelling and capitals of %1 against the API and your own code.")},
        {R"(does not override abstract method (\S+))",
         Text::tr("Write a method %1, spelt just so and with nothing between its brackets.")},
        {"does not override or implement|cannot override",
         Text::tr("Declare the method as the starter does, with the same name and types.")},
        {"int cannot be converted to Direction",
         Text::tr("A Direction is not a number: use Direction.NORTH.rotate(n) for the nth one.")},
        {"cannot be converted to boolean",
         Text::tr("Java needs true or false here. To compare two things, write ==, not =.")},
        {R"(^incompatible types: (\S+) cannot be converted to ([^\s;]+))",
         Text::tr("Give a value of type %2 here, in place of one of type %1.")},
        {"possible lossy conversion",
         Text::tr("Round the number, or put a cast such as (int) before it.")},
        {"^constructor Animal|^constructor Creature",
         Text::tr("Start your constructor with super(model, row, column).")},
        {"cannot be applied to given types|^no suitable",
         Text::tr("Give the call the arguments that its declaration asks for, in that order.")},
        {"^non-static", Text::tr("Call it on an object, or take the word static off this method.")},
        {"^bad operand|^incomparable types",
         Text::tr("These types do not go together: check what each side really is.")},
        {"has private access|is not public",
         Text::tr("That member is hidden: use one of the methods that the API lists.")},
        {"^unreported exception", Text::tr("Put this call in a try block, with a catch after it.")},
        {"^package .* does not exist",
         Text::tr("Check the spelling and capitals; only Java's own library can be imported.")},
        {"should be declared in a file named",
         Text::tr("Take the word public off this class: a file has only one public class.")}};
}

Tips tipsOnJavaExceptions() {
    return {
        {"^NoSuchElementException(: No line found)?$",
         Text::tr("Nobody can type to a player, so take out any Scanner on System.in; if this is a "
                  "list, check first that it is not empty.")},
        {"^HeadlessException",
         Text::tr("A player has no windows: take out the dialog, and print.")},
        {"look\\(\\) was given null",
         Text::tr("Check that the direction is not null before you look that way.")},
        {R"re(^NullPointerException.*because "(?:this\.)?([\w$]+)" is null)re",
         Text::tr("Give %1 a value before this line, such as in the constructor, or check it for "
                  "null.")},
        {"^NullPointerException",
         Text::tr("Something on this line is null: check that the constructor sets every field.")},
        {"IndexOutOfBounds",
         Text::tr("An index runs from 0 to one less than the length: check it before you use it.")},
        {"^ArithmeticException", Text::tr("Check that what you divide by is not 0.")},
        {"^ConcurrentModification",
         Text::tr("Loop over a copy of the list, if you add to it or remove from it in the loop.")},
        {"^EmptyStackException", Text::tr("Check isEmpty() before you take from the stack.")},
        {"^ClassCastException", Text::tr("Test it with instanceof before you cast it.")},
        {"^NumberFormatException", Text::tr("Check that the text is only digits.")},
        {R"((\w+) needs a constructor that takes \((Game), Entity\))",
         Text::tr("Give the class the constructor %1(%2 game, Entity self).")},
        {"needs a constructor", Text::tr("Give the class the constructor that the starter has.")},
        {R"(needs a method (.*))",
         Text::tr("Declare %1, with just that spelling and those capitals.")}};
}

} // namespace

const Errors& javaErrors() {
    static const Errors errors{errorsOfJavac, tipsOnJavac(), tipsOnJavaExceptions(),
                               adviseOnJavaTypes};
    return errors;
}

} // namespace warren
