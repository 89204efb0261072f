#pragma once

#include "core/Cancel.h"
#include "programs/languages/Language.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace warren {

/// A node of a source file's syntax tree, with the names that tree-sitter's grammar gives it.
struct SyntaxNode {
    std::string_view type; ///< As in "if_statement". A keyword's or an operator's type is its text.
    std::string_view field; ///< The node's role in its parent, as in "condition"; may be empty.
    QStringView text;       ///< Points into the text that was parsed.
    int start = 0;
    bool isNamed = false; ///< False for keywords, operators and punctuation.
    bool isError = false; ///< The parser had to skip this text, or to supply it.
    std::vector<SyntaxNode> children = {};

    int end() const { return start + static_cast<int>(text.size()); }
    bool is(std::initializer_list<std::string_view> types) const {
        return std::ranges::find(types, type) != types.end();
    }
    bool isComment() const { return type.ends_with("comment"); }
    /// Returns the first child that has any of these fields, or null.
    const SyntaxNode* child(std::initializer_list<std::string_view> fields) const;
    /// Returns the children that are not keywords, operators, punctuation or comments.
    std::vector<const SyntaxNode*> operands() const;
};

/// Parses `text`, which need not compile and must outlive the tree. Nodes that are nested
/// unreasonably deep lose their children, so the tree is safe to walk by recursion. Throws
/// Cancelled.
SyntaxNode parseSyntax(QStringView text, Language language, const Cancel& cancel);

} // namespace warren
