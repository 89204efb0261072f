#include "classroom/similarity/Declarations.h"

namespace warren {
namespace {

/// Adds the variables of a list of parameters, or of the target of an assignment in Python.
void addTargets(const SyntaxNode& node, Declarations& declared) {
    if (isIdentifier(node))
        declared.variables.insert(node.text);
    else if (const SyntaxNode* member = memberName(node))
        declared.variables.insert(*declared.fields.insert(member->text));
    else if (node.type != "subscript")
        for (const SyntaxNode* part : node.operands())
            if (part->field != "type" && part->field != "value")
                addTargets(*part, declared);
}

bool declaresType(const SyntaxNode& node) {
    return node.is({"class_declaration", "enum_declaration", "interface_declaration",
                    "record_declaration", "class_definition", "class_specifier", "struct_specifier",
                    "enum_specifier", "alias_declaration", "type_definition"});
}

bool declaresVariable(const SyntaxNode& node) {
    return node.field == "declarator" ||
           node.is({"formal_parameter", "catch_formal_parameter", "enhanced_for_statement",
                    "resource", "enum_constant", "enumerator", "preproc_def",
                    "instanceof_expression"});
}

/// A variable is a named constant if it is set only once, and to a number.
void noteAssignment(const SyntaxNode& node, QHash<QStringView, const SyntaxNode*>& constants) {
    if (!isAssignment(node) && !node.is({"variable_declarator", "init_declarator"}))
        return;
    const auto operands = node.operands();
    if (operands.empty() || (operands.size() == 1 && !isAssignment(node)))
        return;
    const SyntaxNode* member = memberName(*operands.front());
    const QStringView name = (member != nullptr ? member : operands.front())->text;
    const bool isPlain = std::ranges::count(node.children, "=", &SyntaxNode::type) > 0;
    const bool isConstant = isPlain && isNumber(*operands.back()) && !constants.contains(name);
    constants[name] = isConstant ? operands.back() : nullptr;
}

} // namespace

bool isIdentifier(const SyntaxNode& node) {
    return node.is({"identifier", "field_identifier", "type_identifier", "namespace_identifier"});
}

bool isNumber(const SyntaxNode& node) {
    return node.is({"integer", "float", "number_literal"})
               ? node.isNamed
               : node.type.ends_with("integer_literal") || node.type.ends_with("point_literal");
}

bool isString(const SyntaxNode& node) {
    return node.isNamed && node.is({"string", "string_literal", "raw_string_literal"});
}

bool isAssignment(const SyntaxNode& node) {
    return node.is(
        {"assignment_expression", "update_expression", "assignment", "augmented_assignment"});
}

bool definesFunction(const SyntaxNode& node) {
    return node.is({"method_declaration", "constructor_declaration", "function_definition"});
}

const SyntaxNode* declaredName(const SyntaxNode& node) {
    if (isIdentifier(node))
        return &node;
    const SyntaxNode* inner = node.child({"name", "declarator"});
    if (node.type == "reference_declarator" && !node.children.empty())
        inner = &node.children.back();
    return inner != nullptr ? declaredName(*inner) : nullptr;
}

const SyntaxNode* memberName(const SyntaxNode& node) {
    return node.is({"field_access", "field_expression", "attribute"})
               ? node.child({"field", "attribute"})
               : nullptr;
}

void Declarations::add(const SyntaxNode& node) {
    if (const SyntaxNode* name = declaredName(node)) {
        if (definesFunction(node))
            functions.insert(name->text);
        else if (declaresType(node))
            types.insert(name->text);
        else if (declaresVariable(node))
            variables.insert(name->text);
    }
    if (node.is({"parameters", "lambda_parameters", "inferred_parameters", "as_pattern_target",
                 "structured_binding_declarator"}) ||
        (node.field == "parameters" && isIdentifier(node)))
        addTargets(node, *this);
    if (const SyntaxNode* target = node.child({"left", "name"});
        target != nullptr &&
        node.is({"assignment", "for_statement", "for_in_clause", "named_expression"}))
        addTargets(*target, *this);
    if (node.is({"field_declaration", "enum_body", "enumerator_list"}))
        for (const SyntaxNode* part : node.operands())
            if (const SyntaxNode* name = part->field != "type" ? declaredName(*part) : nullptr)
                fields.insert(name->text);
    noteAssignment(node, constants);
    for (const SyntaxNode& child : node.children)
        add(child);
}

} // namespace warren
