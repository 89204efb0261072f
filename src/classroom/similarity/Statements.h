#pragma once

#include "classroom/similarity/Expressions.h"

namespace warren {

/// A range of characters in one of a student's files.
struct CodeRange {
    int file = 0;
    int start = 0;
    int end = 0;
};

/// One assignment, call, return or condition. A `for` loop becomes the same statements as the
/// `while` loop that does the same, and a declaration without a value becomes nothing.
struct Statement {
    CodeRange range;
    Shape shape = {};
    std::size_t spelling = 0;            ///< A hash of the shape and of spellingOf() the statement.
    std::vector<Shape> parts = {};       ///< See ExpressionReader::parts.
    std::vector<QStringView> names = {}; ///< See ExpressionReader::names.
    QStringView assigns = {};            ///< The variable that gets a value, if any.
    int guard = -1;       ///< The index of the condition that this statement is under, or -1.
    int function = 0;     ///< An index into StatementList::functions.
    bool isGuard = false; ///< The statement is the condition of a branch or a loop.
    bool isDead = false;  ///< The statement never runs, or nothing uses its result.
};

/// A program in any of the languages, reduced to a flat list of statements in the order written.
struct StatementList {
    struct Function {
        QStringView name;
        bool isPrivate = false;
        bool isUnused = false;
    };

    std::vector<Statement> statements;
    std::vector<Function> functions{{}}; ///< The first stands for code outside any function.

    /// Reads a tree for each file, and marks the dead statements and the unused functions.
    static StatementList of(const std::vector<SyntaxNode>& files, const Declarations& declared);
};

} // namespace warren
