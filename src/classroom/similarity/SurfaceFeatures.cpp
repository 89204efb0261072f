#include "classroom/similarity/Features.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// Returns whether `node` is one of the slips that beginners make and a compiler accepts.
bool isSlip(const SyntaxNode& node) {
    // A stray semicolon, as in `if (a);`
    if (const SyntaxNode* body = node.child({"consequence", "body"}))
        return body->text == u";" && !body->isError;
    const SyntaxNode* left = node.child({"left"});
    const SyntaxNode* right = node.child({"right"});
    const SyntaxNode* sign = node.child({"operator"});
    if (left == nullptr || right == nullptr || sign == nullptr)
        return false;
    return (sign->is({"=", "==", "&&", "||"}) && left->text == right->text) ||
           (sign->type == "<=" && right->text.endsWith(u".length"));
}

class SurfaceReader {
public:
    SurfaceReader(int file, const Declarations& declared) : file_(file), declared_(declared) {}

    void read(const SyntaxNode& node, const SyntaxNode& parent) {
        if (node.isComment() || (isString(node) && parent.type == "expression_statement"))
            return readComment(node);
        if (isString(node))
            readString(node);
        else if (isNumber(node))
            readNumber(node);
        else if (isIdentifier(node) && declared_.has(node.text))
            add(Feature::Kind::Name, node.text, node.start, lengthShare(node.text.size(), 8, 20));
        else if (const SyntaxNode& wrong = node.text.isEmpty() ? parent : node;
                 (node.isError && wrong.text.size() < longestMistake) || isSlip(node))
            features.push_back(
                {qHashMulti(0, spellingOf(wrong), ExpressionReader(declared_).read(wrong).meaning),
                 Feature::Kind::Mistake,
                 1,
                 {file_, wrong.start, wrong.end()}});
        for (const SyntaxNode& child : node.children)
            read(child, node);
    }

    std::vector<Feature> features;

private:
    static constexpr qsizetype longestMistake = 200;
    static constexpr double wordWeight = 0.15;
    static constexpr double messageWeight = 3;

    /// Returns 0 for a length up to `least`, rising to 1 at `most`.
    static double lengthShare(qsizetype length, double least, double most) {
        return std::clamp((static_cast<double>(length) - least) / (most - least), 0.0, 1.0);
    }

    void add(Feature::Kind kind, QStringView text, qsizetype start, double weight) {
        if (weight > 0)
            features.push_back(
                {qHashMulti(0, static_cast<int>(kind), text),
                 kind,
                 static_cast<float>(weight),
                 {file_, static_cast<int>(start), static_cast<int>(start + text.size())}});
    }

    void readWords(const SyntaxNode& node) {
        static const QRegularExpression word(R"((?<![\p{L}\\])\p{L}\p{Ll}{3,24}(?!\p{L}))");
        for (const auto& match : word.globalMatch(node.text.toString()))
            add(Feature::Kind::Word, match.captured().toLower(), node.start + match.capturedStart(),
                wordWeight);
    }

    void readComment(const SyntaxNode& node) {
        // IDEs write these comments, so sharing them says only that two students use the same IDE.
        static const QRegularExpression generated(
            R"(To change this|nbfs://|Auto-generated|application logic here|the command line arguments|TIP |Write a description of|This file contains the 'main'|Run program: Ctrl)");
        if (node.text.toString().contains(generated))
            return;
        // Each match is one line of the comment, without the marks around it.
        static const QRegularExpression line(R"([\p{L}\p{N}@](?:[^\n]*[\p{L}\p{N}])?)");
        for (const auto& match : line.globalMatch(node.text.toString()))
            add(Feature::Kind::Comment, match.capturedView(), node.start + match.capturedStart(),
                lengthShare(match.capturedLength(), 10, 50));
        readWords(node);
    }

    void readString(const SyntaxNode& node) {
        add(Feature::Kind::Message, node.text, node.start,
            messageWeight * lengthShare(node.text.size(), 2, 25));
        readWords(node);
    }

    /// A number is unusual if it has several significant digits.
    void readNumber(const SyntaxNode& node) {
        static const QRegularExpression padding(R"(^[0.]+|[0.]*[dDfFlL]?$|[._])");
        add(Feature::Kind::Number, node.text, node.start,
            lengthShare(node.text.toString().remove(padding).size(), 2, 4));
    }

    int file_;
    const Declarations& declared_;
};

} // namespace

std::vector<Feature> surfaceFeaturesOf(const SyntaxNode& root, int file,
                                       const Declarations& declared) {
    SurfaceReader reader(file, declared);
    reader.read(root, root);
    return std::move(reader.features);
}

} // namespace warren
