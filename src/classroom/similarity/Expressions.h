#pragma once

#include "classroom/similarity/Declarations.h"

namespace warren {

/// Hashes of a piece of code. None of them depends on the author's names, or on any string's text.
struct Shape {
    /// Is equal for the usual rewrites, such as `i++` for `i += 1`, `b > a` for `a < b`, and a
    /// negated condition.
    std::size_t meaning = 0;
    /// Is like `meaning` but also ignores numbers, so that `turn(d, 3)` and `turn(d, 5)` are equal.
    std::size_t pattern = 0;
    double size = 0; ///< Roughly, the count of operators, constants and library names.

    static Shape ofWord(std::string_view word) {
        const std::size_t hash = qHash(QByteArrayView(word));
        return {hash, hash, 1};
    }
    /// Returns the shape of this code followed by `next`.
    Shape then(const Shape& next) const {
        return {qHashMulti(0, meaning, next.meaning), qHashMulti(0, pattern, next.pattern),
                size + next.size};
    }
    /// Returns the shape of this code and `other`, in either order.
    Shape with(const Shape& other) const {
        return {meaning + qHash(other.meaning), pattern + qHash(other.pattern), size + other.size};
    }
};

/// Returns the expression inside any brackets.
const SyntaxNode& withoutBrackets(const SyntaxNode& node);

/// Returns a hash of the tokens as they were typed, ignoring the text of names and strings.
std::size_t spellingOf(const SyntaxNode& node);

/// Works out the shapes of one statement's expressions, and notes what they use.
class ExpressionReader {
public:
    explicit ExpressionReader(const Declarations& declared) : declared_(declared) {}

    Shape read(const SyntaxNode& whole);

    static Shape variable() { return {1, 1, 0.5}; }
    static Shape number(double value) { return {qHash(value), 2, 1}; }
    static Shape assignment(const Shape& target, const Shape& value);
    static Shape operation(std::string_view sign, const Shape& left, const Shape& right);

    std::vector<Shape> parts;       ///< The shape of every compound expression that was read.
    std::vector<QStringView> names; ///< The author's variables and functions that were used.

private:
    Shape readCompound(const SyntaxNode& node);
    Shape readName(const SyntaxNode& name, bool isOwn);
    Shape readCall(const SyntaxNode& node);
    Shape readAssignment(const SyntaxNode& node);
    Shape readString(const SyntaxNode& node);

    const Declarations& declared_;
};

} // namespace warren
