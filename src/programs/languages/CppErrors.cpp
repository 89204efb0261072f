#include "core/Text.h"
#include "programs/languages/Advice.h"

namespace warren {
namespace {

/// GCC counts columns as a terminal does, where a letter of an East Asian script takes two.
void countWideLettersOnce(SourceNote& error, const QString& line) {
    static const QRegularExpression quoted(R"(^ *\d+ \| (.*))");
    static const QRegularExpression wide(
        R"([\x{2E80}-\x{A4CF}\x{AC00}-\x{D7A3}\x{F900}-\x{FAFF}\x{FF01}-\x{FF60}])");
    for (const auto& letter : wide.globalMatch(quoted.match(line).captured(1)))
        error.column -= letter.capturedStart() + 1 < error.column ? 1 : 0;
}

/// Widens an error's range to the tildes that the compiler drew around its caret.
void takeUnderline(SourceNote& error, const QString& line) {
    static const QRegularExpression underline(R"(^[ |~]*?(~*)\^(~*))");
    if (const auto match = underline.match(line); match.hasMatch() && error.length == 0) {
        error.column -= static_cast<int>(match.capturedLength(1));
        error.length = static_cast<int>(match.capturedLength(1) + 1 + match.capturedLength(2));
    }
}

/// An error in a library header is moved to the student's line that required or declared the code.
QList<SourceNote> errorsOfCpp(const QString& output) {
    static const QRegularExpression heading(
        R"(^([^:]+):(\d+):(?:(\d+):)? +((?:fatal )?error: |warning: |note: |required from |(?=undefined ref|multiple def))(.*))");
    static const QRegularExpression students(
        R"(^(?!.*/include/c\+\+/)(?:.*/)?src/(?!.*\bkit/)(?:.*/)?(.+))");
    static const QRegularExpression unlinked(
        R"(undefined reference to .*|multiple definition of [^;]*)");
    QList<SourceNote> errors;
    SourceNote neededAt;
    bool isOpen = false; // Whether the lines that follow are about the last error.
    bool isUnderlined = false;
    for (const QString& line : output.split('\n')) {
        const auto match = heading.match(line.contains("ld: ") ? line.section("ld: ", 1) : line);
        if (!match.hasMatch()) {
            if (isUnderlined) {
                countWideLettersOnce(errors.last(), line);
                takeUnderline(errors.last(), line);
            } else if (const auto link = unlinked.match(line); link.hasMatch()) {
                errors.append(SourceNote(link.captured()));
            }
            continue;
        }
        const QString kind = match.captured(4);
        const SourceNote here(
            match.captured(5),
            {students.match(match.captured(1)).captured(1), match.captured(2).toInt()},
            match.captured(3).toInt());
        isUnderlined = false;
        if (kind.startsWith("required")) {
            neededAt = here.file.isEmpty() ? neededAt : here;
            isOpen = false;
        } else if (kind.startsWith("warning")) {
            isOpen = false;
        } else if (!kind.startsWith("note")) {
            isOpen = true;
            isUnderlined = !here.file.isEmpty() && here.column > 0;
            errors.append(here.file.isEmpty() ? neededAt : here);
            errors.last().message = here.message;
        } else if (isOpen && errors.last().file.isEmpty() && here.message.contains("declared")) {
            errors.last() = {errors.last().message, here.place(), here.column};
        }
    }
    for (SourceNote& error : errors)
        error.message.remove("warren::rabbit::")
            .remove("warren::kit::")
            .replace(u'‘', '\'')
            .replace(u'’', '\'');
    return errors;
}

Tips tipsOnCppCompiler() {
    return {
        {"expected ';' after (class|struct|enum)",
         Text::tr("Put a semicolon after the closing brace, as in \"};\".")},
        {"expected .*';'", Text::tr("Put a semicolon at the end of the statement before this.")},
        {"expected '}'", Text::tr("A closing brace is missing: check that every { has its }.")},
        {R"(expected '([)\]])')",
         Text::tr("Add the missing %1, so that every bracket that opens also closes.")},
        {"expected (declaration|unqualified-id)|extraneous closing",
         Text::tr("This is outside any function: look above it for one } too many.")},
        {"missing terminating", Text::tr("Add the closing quote, on the same line.")},
        {"abstract (class )?type|marked 'override'|conflicting return type",
         Text::tr("Declare the method that Warren calls as the starter does, with the same "
                  "spelling, capitals and types, and with override after it.")},
        {"is (private|protected) within|private (constructor|member)",
         Text::tr("Put \"public:\" above it in the class.")},
        {"inaccessible base|private base",
         Text::tr("Put the word public before the base class, as the starter does.")},
        {R"((\w+)::\1\(Game&|no matching constructor)",
         Text::tr(
             "Give the class a public constructor that takes (Game& game, const Entity& self).")},
        {"no return statement|control reaches end|does not return a value",
         Text::tr("Add a return at the end of the function, for when none of the others is "
                  "reached.")},
        {"'warren::debug' has not been declared|no member named 'debug'",
         Text::tr("Add #include \"warren/debug.h\" at the top of the file.")},
        {"'((?:NORTH|SOUTH)?(?:EAST|WEST)?)' was not declared", Text::tr("Write Direction::%1.")},
        {"'(cout|endl|string|vector|array|map|set)' (was not declared|does not name)",
         Text::tr("Write std::%1, and #include its header at the top of the file.")},
        {"did you mean '(.*)'", Text::tr("Check the spelling: it may be %1.")},
        {"is not a member of 'std'|in namespace 'std'|incomplete type",
         Text::tr("Check the spelling, and #include its header at the top of the file.")},
        {"was not declared|undeclared|does not name a type|has no member|no member named|is not a "
         "member",
         Text::tr("Check its spelling and capitals, and that it is declared before it is used.")},
        {"No such file|file not found",
         Text::tr("Check the name: your own headers go in quotes, and beside this file.")},
        {"expected primary-expression before '\\.'",
         Text::tr("After the name of a class, write :: in place of the dot.")},
        {"'int' to 'D(irection|ecision)'",
         Text::tr("A Direction is not a number: use Direction::NORTH.rotate(n) for the nth one.")},
        {"'(std::)?nullptr_t' to 'Decision'", Text::tr("To stay where you are, return stay.")},
        {"no match for 'operator<<'",
         Text::tr("This cannot be printed as it is: for a Direction, print its toString().")},
        {"no match for 'operator|invalid operands",
         Text::tr("That operator does not work on these types: check what each side really is.")},
        {"no matching|too (few|many) arguments",
         Text::tr("Give the call the arguments that its declaration asks for, in that order.")},
        {"convert|conversion", Text::tr("Give a value of the type that is asked for here.")},
        {"uninitialized (reference|const)",
         Text::tr("Set that member in the list after the constructor's colon.")},
        {"undefined reference",
         Text::tr("It is declared but has no body: write one, or take it out.")},
        {"multiple definition|redefinition|redeclar",
         Text::tr("It is defined twice: keep one, and start each header with #pragma once.")}};
}

Tips tipsOnCppCrashes() {
    return {{"index that is out of range|_M_range_check|::at\\b",
             Text::tr("An index runs from 0 to one less than size(), and a new vector has no items "
                      "until you push_back() some.")},
            {"from an empty container", Text::tr("Check empty() before you take an item.")},
            {"Segmentation fault|Bus error|Illegal instruction|Trace/breakpoint",
             Text::tr("Look for a null pointer, an index past the end of an array, or a function "
                      "that calls itself for ever.")},
            {"Division by zero", Text::tr("Check that what you divide by is not 0.")},
            {"Aborted", Text::tr("An assert or a check of the library's failed: read what it "
                                 "printed, and check the indexes on this line.")}};
}

} // namespace

const Errors& cppErrors() {
    static const Errors errors{errorsOfCpp, tipsOnCppCompiler(), tipsOnCppCrashes()};
    return errors;
}

} // namespace warren
