#include "classroom/similarity/Statements.h"

namespace warren {
namespace {

/// Appends the statements of one file to a StatementList.
class StatementReader {
public:
    StatementReader(StatementList& list, const Declarations& declared, int file)
        : list_(list), declared_(declared), file_(file) {}

    void read(const SyntaxNode& node) {
        if (!node.isNamed || node.isComment() || node.type.starts_with("import") ||
            node.is({"package_declaration", "preproc_include", "using_declaration", "modifiers",
                     "pass_statement", "global_statement"}))
            return;
        if (definesFunction(node))
            readFunction(node);
        else if (node.is({"variable_declarator", "init_declarator", "resource"}) ||
                 node.child({"default_value"}) != nullptr)
            readDeclarator(node);
        else if (node.is({"enhanced_for_statement", "for_range_loop"}) ||
                 (node.type == "for_statement" && node.child({"left"}) != nullptr))
            readForEach(node);
        else if (node.is({"if_statement", "elif_clause", "while_statement", "do_statement",
                          "for_statement", "switch_expression", "switch_statement"}))
            readGuarded(node);
        else if (node.type == "expression_statement")
            for (const SyntaxNode* expression : node.operands())
                readSimple(*expression);
        else if (isAssignment(node) ||
                 node.is({"return_statement", "break_statement", "continue_statement",
                          "throw_statement", "raise_statement", "switch_label", "with_item",
                          "explicit_constructor_invocation", "method_invocation", "call",
                          "call_expression"}))
            readSimple(node);
        else
            readChildren(node);
    }

private:
    void readChildren(const SyntaxNode& node) {
        for (const SyntaxNode& child : node.children) {
            if (child.field == "type")
                type_ = spellingOf(child);
            read(child);
        }
    }

    Statement& add(const SyntaxNode& node, const Shape& shape, ExpressionReader& reader) {
        return list_.statements.emplace_back(
            Statement{.range = {file_, node.start, node.end()},
                      .shape = shape,
                      .spelling = qHashMulti(0, shape.meaning, spellingOf(node)),
                      .parts = std::exchange(reader.parts, {}),
                      .names = std::exchange(reader.names, {}),
                      .guard = guard_,
                      .function = function_,
                      .isDead = isUnreachable_});
    }

    void readFunction(const SyntaxNode& node) {
        const SyntaxNode* name = declaredName(node);
        const SyntaxNode& modifiers = node.children.empty() ? node : node.children.front();
        StatementReader inner(list_, declared_, file_);
        inner.function_ = static_cast<int>(list_.functions.size());
        list_.functions.push_back(
            {name != nullptr ? name->text : QStringView(),
             modifiers.type == "modifiers" && modifiers.text.contains(u"private")});
        if (const SyntaxNode* body = node.child({"body"}))
            inner.read(*body);
    }

    void readDeclarator(const SyntaxNode& node) {
        const SyntaxNode* name = declaredName(node);
        const SyntaxNode* value = node.child({"value", "default_value"});
        if (name == nullptr || value == nullptr)
            return;
        ExpressionReader reader(declared_);
        reader.parts.push_back(
            ExpressionReader::assignment(ExpressionReader::variable(), reader.read(*value)));
        Statement& statement = add(node, Shape(reader.parts.back()), reader);
        statement.assigns = name->text;
        statement.spelling = qHashMulti(0, type_, statement.spelling);
    }

    void readSimple(const SyntaxNode& node) {
        if (node.type == "switch_expression")
            return readGuarded(node);
        // A string that stands alone is one of Python's comments.
        if (isString(node))
            return;
        ExpressionReader reader(declared_);
        Statement& statement = add(node, reader.read(node), reader);
        if (const auto operands = node.operands(); isAssignment(node) && !operands.empty()) {
            const SyntaxNode* member = memberName(*operands[0]);
            const SyntaxNode& target = member != nullptr ? *member : *operands[0];
            if (isIdentifier(target) && declared_.variables.contains(target.text))
                statement.assigns = target.text;
            // A plain assignment does not read the variable that it sets.
            if (const auto first = std::ranges::find(statement.names, statement.assigns);
                first != statement.names.end() && node.children.size() > 1 &&
                node.children[1].type == "=")
                statement.names.erase(first);
        }
    }

    /// Returns a reader for the statements under the condition that was just added.
    StatementReader under(Statement& condition) const {
        condition.isGuard = true;
        StatementReader inner = *this;
        inner.guard_ = static_cast<int>(list_.statements.size()) - 1;
        return inner;
    }

    void readGuarded(const SyntaxNode& node) {
        for (const SyntaxNode& child : node.children)
            if (child.field.starts_with("init"))
                read(child);
        const SyntaxNode* whole = node.child({"condition"});
        const SyntaxNode& condition = whole != nullptr ? withoutBrackets(*whole) : node;
        ExpressionReader reader(declared_);
        StatementReader inner =
            whole != nullptr ? under(add(condition, reader.read(condition), reader)) : *this;
        for (const SyntaxNode& child : node.children) {
            inner.isUnreachable_ =
                isUnreachable_ || (condition.type == "false" && child.field != "alternative" &&
                                   node.type != "do_statement");
            if (child.field == "body" || child.field == "consequence" ||
                child.field == "alternative")
                inner.read(child);
        }
        for (const SyntaxNode& child : node.children)
            if (child.field == "update")
                inner.read(child);
    }

    void readForEach(const SyntaxNode& node) {
        const SyntaxNode* target = node.child({"name", "declarator", "left"});
        const SyntaxNode* values = node.child({"value", "right"});
        const SyntaxNode* body = node.child({"body"});
        if (target == nullptr || values == nullptr || body == nullptr)
            return readChildren(node);
        const SyntaxNode* name = declaredName(*target);
        const SyntaxNode* callee = values->child({"function"});
        const SyntaxNode* limits = values->child({"arguments"});
        if (name != nullptr && callee != nullptr && callee->text == u"range" && limits != nullptr &&
            !limits->operands().empty())
            return readRange(name->text, *limits, *body);
        ExpressionReader reader(declared_);
        reader.parts.push_back(Shape::ofWord("each").then(reader.read(*values)));
        Statement& head = add(*values, Shape(reader.parts.back()), reader);
        head.assigns = name != nullptr ? name->text : QStringView();
        under(head).read(*body);
    }

    /// Reads Python's `for name in range(limits)` as the loop that counts by hand.
    void readRange(QStringView name, const SyntaxNode& limits, const SyntaxNode& body) {
        using Reader = ExpressionReader;
        const auto given = limits.operands();
        Reader reader(declared_);
        const auto addPart = [&](StatementReader& to, Shape shape) -> Statement& {
            reader.parts.push_back(shape);
            return to.add(limits, shape, reader);
        };
        const Shape first = given.size() > 1 ? reader.read(*given[0]) : Reader::number(0);
        addPart(*this, Reader::assignment(Reader::variable(), first)).assigns = name;
        const Shape last = reader.read(*given[given.size() > 1 ? 1 : 0]);
        reader.names.push_back(name);
        StatementReader inner =
            under(addPart(*this, Reader::operation("<", Reader::variable(), last)));
        inner.read(body);
        const Shape next = Reader::operation(
            "+", Reader::variable(), given.size() > 2 ? reader.read(*given[2]) : Reader::number(1));
        reader.parts.push_back(next);
        reader.names.push_back(name);
        addPart(inner, Reader::assignment(Reader::variable(), next)).assigns = name;
    }

    StatementList& list_;
    const Declarations& declared_;
    int file_;
    int function_ = 0;
    int guard_ = -1;
    bool isUnreachable_ = false;
    std::size_t type_ = 0; ///< The spelling of the type in the declaration that is being read.
};

void markUnusedFunctions(StatementList& list) {
    QSet<QStringView> used{u"main", u"__init__"};
    bool hasEntry = std::ranges::count(list.functions, u"main", &StatementList::Function::name) > 0;
    for (const Statement& statement : list.statements) {
        for (const QStringView name : statement.names)
            used.insert(name);
        hasEntry = hasEntry || (statement.function == 0 && statement.assigns.isEmpty());
    }
    // Without an entry point, the callers of a function that is not private may be elsewhere.
    for (StatementList::Function& function : list.functions)
        function.isUnused = !function.name.isEmpty() && !used.contains(function.name) &&
                            (hasEntry || function.isPrivate);
}

/// A statement is live if it has an effect, or if a live statement uses it or is guarded by it.
void markDeadStatements(std::vector<Statement>& statements) {
    QHash<QStringView, std::vector<int>> assignments;
    std::vector<int> pending;
    for (int index = 0; index < std::ssize(statements); ++index) {
        Statement& statement = statements[index];
        if (std::exchange(statement.isDead, true))
            continue;
        if (!statement.assigns.isEmpty())
            assignments[statement.assigns].push_back(index);
        else if (!statement.isGuard)
            pending.push_back(index);
    }
    // A fragment with no effect at all is still compared.
    if (pending.empty())
        for (Statement& statement : statements)
            statement.isDead = false;
    while (!pending.empty()) {
        Statement& statement = statements[pending.back()];
        pending.pop_back();
        if (!std::exchange(statement.isDead, false))
            continue;
        if (statement.guard >= 0)
            pending.push_back(statement.guard);
        for (const QStringView name : statement.names)
            for (const int index : assignments.take(name))
                pending.push_back(index);
    }
}

} // namespace

StatementList StatementList::of(const std::vector<SyntaxNode>& files,
                                const Declarations& declared) {
    StatementList list;
    for (int file = 0; file < std::ssize(files); ++file)
        StatementReader(list, declared, file).read(files[file]);
    markUnusedFunctions(list);
    markDeadStatements(list.statements);
    return list;
}

} // namespace warren
