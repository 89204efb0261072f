#include "classroom/similarity/Expressions.h"

namespace warren {
namespace {

/// Returns the first operator or keyword among a node's children.
std::string_view signOf(const SyntaxNode& node) {
    const auto sign = std::ranges::find(node.children, false, &SyntaxNode::isNamed);
    return sign != node.children.end() ? sign->type : "";
}

/// Returns whether `node` is a name, or a chain of names, that starts in a library, like
/// `System.out`.
bool isLibrarysName(const SyntaxNode& node, const Declarations& declared) {
    return memberName(node) != nullptr ? isLibrarysName(node.children.front(), declared)
                                       : isIdentifier(node) && !declared.has(node.text);
}

bool isNegation(const SyntaxNode& node) {
    return node.type == "not_operator" || (node.type == "unary_expression" && signOf(node) == "!");
}

} // namespace

const SyntaxNode& withoutBrackets(const SyntaxNode& node) {
    if (node.is({"parenthesized_expression", "condition_clause"}))
        if (const auto inner = node.operands(); inner.size() == 1)
            return withoutBrackets(*inner[0]);
    return node;
}

Shape ExpressionReader::assignment(const Shape& target, const Shape& value) {
    return Shape::ofWord("=").then(target).then(value);
}

Shape ExpressionReader::operation(std::string_view sign, const Shape& left, const Shape& right) {
    // Negation is ignored, so `a >= b` equals `a < b`, and `a || b` equals `!a && !b`.
    if (sign == "<" || sign == ">=")
        return Shape::ofWord("<").then(left).then(right);
    if (sign == ">" || sign == "<=")
        return Shape::ofWord("<").then(right).then(left);
    if (sign == "==" || sign == "!=")
        return Shape::ofWord("==").with(left).with(right);
    if (sign == "&&" || sign == "||" || sign == "and" || sign == "or")
        return Shape::ofWord("&&").with(left).with(right);
    return sign == "+" || sign == "*" ? Shape::ofWord(sign).with(left).with(right)
                                      : Shape::ofWord(sign).then(left).then(right);
}

Shape ExpressionReader::read(const SyntaxNode& whole) {
    const SyntaxNode& node = withoutBrackets(whole);
    if (isIdentifier(node))
        return readName(node, declared_.has(node.text));
    if (isNumber(node)) {
        bool isPlain = false;
        const double value = node.text.toDouble(&isPlain);
        return number(isPlain ? value : static_cast<double>(qHash(node.text)));
    }
    if (node.children.empty() || node.is({"character_literal", "char_literal"}))
        return readName(node, false);
    if (isString(node))
        return readString(node);
    if (const auto operands = node.operands();
        !operands.empty() && (isNegation(node) || node.type == "qualified_identifier"))
        return read(*operands.back());
    // The author's own field is a variable, whether it is written `x`, `this.x` or `self.x`.
    if (const SyntaxNode* member = memberName(node)) {
        const SyntaxNode& owner = node.children.front();
        if (owner.type == "this" || (isIdentifier(owner) && declared_.has(owner.text) &&
                                     declared_.fields.contains(member->text))) {
            read(owner);
            return read(*member);
        }
    }
    const Shape shape = readCompound(node);
    if (!node.is({"argument_list", "subscript_argument_list"}))
        parts.push_back(shape);
    return shape;
}

Shape ExpressionReader::readCompound(const SyntaxNode& node) {
    const auto operands = node.operands();
    if (node.is({"method_invocation", "call", "call_expression"}))
        return readCall(node);
    if (isAssignment(node) && !operands.empty())
        return readAssignment(node);
    if (const SyntaxNode* member = memberName(node))
        return read(node.children.front())
            .then(readName(*member, declared_.fields.contains(member->text)));
    if (operands.size() == 2 && node.is({"binary_expression", "binary_operator", "boolean_operator",
                                         "comparison_operator"})) {
        const Shape left = read(*operands[0]);
        return operation(signOf(node), left, read(*operands[1]));
    }
    const bool isChoice = node.is({"ternary_expression", "conditional_expression"});
    Shape shape = Shape::ofWord(node.type);
    shape.size = operands.size() == 1 ? 0 : 0.5;
    for (const SyntaxNode* operand : operands)
        shape = isChoice ? shape.with(read(*operand)) : shape.then(read(*operand));
    return shape;
}

Shape ExpressionReader::readName(const SyntaxNode& name, bool isOwn) {
    if (!isOwn)
        return {qHash(name.text), qHash(name.text), 1};
    names.push_back(name.text);
    const SyntaxNode* constant = declared_.constants.value(name.text);
    return constant != nullptr ? read(*constant) : variable();
}

Shape ExpressionReader::readCall(const SyntaxNode& node) {
    const SyntaxNode* callee = node.child({"name", "function"});
    const SyntaxNode* receiver = node.child({"object"});
    if (callee != nullptr && memberName(*callee) != nullptr) {
        receiver = &callee->children.front();
        callee = memberName(*callee);
    }
    if (callee != nullptr && callee->type == "qualified_identifier")
        callee = callee->child({"name"});
    const SyntaxNode* arguments = node.child({"arguments"});
    if (callee == nullptr || arguments == nullptr)
        return Shape::ofWord(node.type);
    const bool isOwn =
        (declared_.functions.contains(callee->text) || declared_.types.contains(callee->text)) &&
        (receiver == nullptr || !isLibrarysName(*receiver, declared_));
    Shape shape = isIdentifier(*callee) ? readName(*callee, isOwn) : read(*callee);
    if (receiver != nullptr && receiver->type != "this") {
        // `System.out` is part of the function's name, and says nothing by itself.
        const std::size_t before = parts.size();
        Shape owner = read(*receiver);
        if (memberName(*receiver) != nullptr && parts.size() == before + 1) {
            parts.pop_back();
            owner.size = 0.5;
        }
        shape = isOwn ? shape : shape.then(owner);
    }
    // Authors are free to reorder the parameters of their own functions.
    for (const SyntaxNode* argument : arguments->operands())
        shape = isOwn ? shape.with(read(*argument)) : shape.then(read(*argument));
    return shape;
}

Shape ExpressionReader::readAssignment(const SyntaxNode& node) {
    const auto operands = node.operands();
    Shape target = read(*operands.front());
    // The one assignment to a named constant sets a variable, and not a number.
    if (target.pattern == number(0).pattern)
        target = variable();
    const std::string_view sign = signOf(node);
    if (sign == "=" || sign == ":" || sign.empty())
        return assignment(target, read(*operands.back()));
    parts.push_back(operation(sign.substr(0, sign.size() - 1), target,
                              operands.size() == 1 ? number(1) : read(*operands.back())));
    return assignment(target, parts.back());
}

Shape ExpressionReader::readString(const SyntaxNode& node) {
    Shape shape{3, 3, 0.5};
    for (const SyntaxNode& part : node.children)
        if (const SyntaxNode* inner = part.child({"expression"}))
            shape = shape.then(read(*inner));
    return shape;
}

std::size_t spellingOf(const SyntaxNode& node) {
    if (isString(node) || isIdentifier(node))
        return 1;
    if (node.children.empty())
        return qHash(node.text);
    std::size_t hash = 0;
    for (const SyntaxNode& child : node.children)
        if (!child.isComment())
            hash = qHashMulti(0, hash, spellingOf(child));
    return hash;
}

} // namespace warren
