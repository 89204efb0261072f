#pragma once

#include "programs/languages/SyntaxTree.h"

#include <QHash>

namespace warren {

/// The names that a program's author chose. Every other name belongs to a library, and cannot be
/// changed to disguise a copy. Scopes are ignored, but a variable never hides a function.
struct Declarations {
    QSet<QStringView> variables;
    QSet<QStringView> fields; ///< The variables that are members of a class or an enum.
    QSet<QStringView> functions;
    QSet<QStringView> types;
    /// The number that each named constant stands for, and null for any other variable that is set.
    QHash<QStringView, const SyntaxNode*> constants;

    /// Adds the names that are declared anywhere under `node`.
    void add(const SyntaxNode& node);
    bool has(QStringView name) const {
        return variables.contains(name) || functions.contains(name) || types.contains(name);
    }
};

bool isIdentifier(const SyntaxNode& node);
bool isNumber(const SyntaxNode& node);
bool isString(const SyntaxNode& node);
bool isAssignment(const SyntaxNode& node);
bool definesFunction(const SyntaxNode& node);
/// Returns the identifier that a declaration or a declarator introduces, or null.
const SyntaxNode* declaredName(const SyntaxNode& node);
/// Returns the name in `a.name` or `a->name`, or null if `node` is not a member access.
const SyntaxNode* memberName(const SyntaxNode& node);

} // namespace warren
