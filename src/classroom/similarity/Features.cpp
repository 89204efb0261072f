#include "classroom/similarity/Features.h"

namespace warren {
namespace {

// How much each kind of structural feature weighs, if a whole expression weighs 1. These weights
// were chosen on the practice classes of tests/benchmark/copies.py.
constexpr double patternWeight = 0.3;
constexpr double spellingWeight = 0.4;
constexpr double relationWeight = 0.7;
/// Copies are often padded with functions that nothing calls.
constexpr double unusedFunctionShare = 0.2;
/// A function of this Shape::size is too long to be an idiom.
constexpr double longFunction = 60;

/// Returns from 0 for an idiom such as `i + 1`, up to 1 for code that few would write alike.
double weightOfSize(double size) {
    return std::clamp((size - 1) / 4, 0.0, 1.0);
}

/// Collects the structural features of a program's live statements.
class StructureReader {
public:
    explicit StructureReader(const StatementList& list)
        : list_(list), functions_(list.functions.size()) {
        for (const Statement& statement : list.statements) {
            if (statement.isDead)
                continue;
            functions_[statement.function] = functions_[statement.function].with(statement.shape);
            if (statement.function == 0 && !statement.assigns.isEmpty())
                fields_[statement.assigns] = &statement;
        }
        for (const Statement& statement : list.statements)
            if (!statement.isDead)
                read(statement);
    }

    /// Returns the features. Those that differ only in a number share one weight between them.
    std::vector<Feature> features() const {
        QHash<std::size_t, QSet<std::size_t>> variants;
        for (std::size_t index = 0; index < features_.size(); ++index)
            variants[patterns_[index]].insert(features_[index].hash);
        std::vector<Feature> all = features_;
        for (std::size_t index = 0; index < all.size(); ++index)
            all[index].weight /= static_cast<float>(variants[patterns_[index]].size());
        return all;
    }

private:
    void add(const Statement& statement, const Shape& shape, double weight) {
        const Shape& function = functions_[statement.function];
        if (list_.functions[statement.function].isUnused)
            weight *= unusedFunctionShare;
        if (weight == 0)
            return;
        features_.push_back({shape.meaning, Feature::Kind::Structure, static_cast<float>(weight),
                             statement.range,
                             function.size >= longFunction ? function.meaning : 0});
        patterns_.push_back(shape.pattern);
    }

    void relate(const Statement* earlier, const char* how, const Statement& later) {
        if (earlier != nullptr)
            add(later, Shape::ofWord(how).then(earlier->shape).then(later.shape),
                relationWeight * weightOfSize(earlier->shape.size + later.shape.size));
    }

    void read(const Statement& statement) {
        const Shape& shape = statement.shape;
        for (const Shape& part : statement.parts) {
            add(statement, part, weightOfSize(part.size));
            // The pattern still matches if a copy changes the numbers.
            add(statement, {~part.pattern, ~part.pattern}, patternWeight * weightOfSize(part.size));
        }
        add(statement, {statement.spelling, shape.pattern + 1},
            spellingWeight * weightOfSize(shape.size));
        for (const QStringView name : statement.names)
            relate(assigned_.value({statement.function, name}, fields_.value(name)), "feeds",
                   statement);
        if (statement.guard >= 0)
            relate(&list_.statements[statement.guard], "guards", statement);
        relate(std::exchange(previous_[{statement.function, statement.guard}], &statement),
               "precedes", statement);
        if (!statement.assigns.isEmpty())
            assigned_[{statement.function, statement.assigns}] = &statement;
    }

    const StatementList& list_;
    std::vector<Shape> functions_;
    QHash<QStringView, const Statement*> fields_;
    /// The latest assignment to each variable of each function.
    QHash<std::pair<int, QStringView>, const Statement*> assigned_;
    /// The latest statement under each guard of each function.
    QHash<std::pair<int, int>, const Statement*> previous_;
    std::vector<Feature> features_;
    std::vector<std::size_t> patterns_; ///< The Shape::pattern of each feature.
};

} // namespace

Fingerprint Fingerprint::of(const QList<SourceFile>& files, const Cancel& cancel) {
    std::vector<SyntaxNode> trees;
    Declarations declared;
    // Parsing a file that is far longer than any student's can take a gigabyte of memory.
    constexpr qsizetype longestFile = 250'000;
    for (const SourceFile& file : files)
        declared.add(trees.emplace_back(parseSyntax(QStringView(file.text).left(longestFile),
                                                    languageOfFile(file.name).value_or(Language()),
                                                    cancel)));
    const StatementList list = StatementList::of(trees, declared);
    Fingerprint print{StructureReader(list).features()};
    QSet<QStringView> used;
    for (const Statement& statement : list.statements) {
        print.statements = qHashMulti(0, print.statements, statement.spelling);
        for (const QStringView name : statement.names)
            used.insert(name);
    }
    for (const Statement& statement : list.statements)
        if (!statement.assigns.isEmpty() && !used.contains(statement.assigns) && !statement.isGuard)
            print.features.push_back({qHashMulti(0, statement.assigns, statement.shape.meaning),
                                      Feature::Kind::UnusedVariable, 1, statement.range});
    for (int file = 0; file < std::ssize(trees); ++file)
        for (const Feature& feature : surfaceFeaturesOf(trees[file], file, declared))
            print.features.push_back(feature);
    return print;
}

} // namespace warren
