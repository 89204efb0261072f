#include "programs/languages/SyntaxTree.h"

#include <tree_sitter/api.h>

namespace warren {
namespace {

constexpr int deepestSyntax = 200;

SyntaxNode nodeAt(TSTreeCursor& cursor, QStringView text, int depth) {
    const TSNode node = ts_tree_cursor_current_node(&cursor);
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    const auto start = static_cast<int>(ts_node_start_byte(node) / sizeof(QChar));
    const auto end = static_cast<int>(ts_node_end_byte(node) / sizeof(QChar));
    SyntaxNode copy{
        ts_node_type(node),           field != nullptr ? field : "",
        text.mid(start, end - start), start,
        ts_node_is_named(node),       ts_node_is_error(node) || ts_node_is_missing(node)};
    if (depth < deepestSyntax && ts_tree_cursor_goto_first_child(&cursor)) {
        copy.children.reserve(ts_node_child_count(node));
        do
            copy.children.push_back(nodeAt(cursor, text, depth + 1));
        while (ts_tree_cursor_goto_next_sibling(&cursor));
        ts_tree_cursor_goto_parent(&cursor);
    }
    return copy;
}

/// What tree-sitter's callbacks need while one text is parsed.
struct ParserInput {
    QByteArrayView bytes;
    const Cancel& cancel;
    qint64 reads = 0;

    /// Gives the parser the next piece of the text. Error recovery can reread text so often that
    /// parsing takes quadratic time, so this reports the end of the file after too many reads.
    static const char* read(void* self, uint32_t offset, TSPoint /*point*/, uint32_t* size) {
        constexpr qint64 piece = 256;
        constexpr qint64 mostPasses = 50;
        auto& input = *static_cast<ParserInput*>(self);
        const bool isOver = input.cancel.isRequested() ||
                            ++input.reads > mostPasses * (input.bytes.size() / piece + 100);
        *size = isOver ? 0 : std::clamp<qint64>(input.bytes.size() - offset, 0, piece);
        return *size == 0 ? "" : input.bytes.data() + offset;
    }
};

} // namespace

const SyntaxNode* SyntaxNode::child(std::initializer_list<std::string_view> fields) const {
    for (const SyntaxNode& each : children)
        if (std::ranges::find(fields, each.field) != fields.end())
            return &each;
    return nullptr;
}

std::vector<const SyntaxNode*> SyntaxNode::operands() const {
    std::vector<const SyntaxNode*> named;
    for (const SyntaxNode& each : children)
        if (each.isNamed && !each.isComment())
            named.push_back(&each);
    return named;
}

SyntaxNode parseSyntax(QStringView text, Language language, const Cancel& cancel) {
    const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), supportFor(language).grammar());
    ParserInput input{{reinterpret_cast<const char*>(text.constData()), 2 * text.size()}, cancel};
    const std::unique_ptr<TSTree, void (*)(TSTree*)> tree(
        ts_parser_parse(parser.get(), nullptr,
                        {&input, ParserInput::read, TSInputEncodingUTF16LE, nullptr}),
        ts_tree_delete);
    cancel.check();
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
    SyntaxNode root = nodeAt(cursor, text, 0);
    ts_tree_cursor_delete(&cursor);
    return root;
}

} // namespace warren
