#include "classroom/similarity/Evidence.h"

#include "core/Text.h"

#include <map>

namespace warren {
namespace {

/// A feature of one program, with its weight in this class and its place in the other program.
struct WeighedFeature {
    Feature feature;
    const FeatureIndex::Entry* entry;
    std::optional<CodeRange> other;

    double weight() const { return feature.weight * entry->rarity; }
};

/// Leaves out the starter's features, which are not in the index.
std::vector<WeighedFeature> weighed(const Fingerprint& own, const Fingerprint& other,
                                    const FeatureIndex& index) {
    QHash<std::size_t, QList<CodeRange>> theirs;
    for (const Feature& feature : other.features)
        theirs[feature.hash].append(feature.range);
    std::vector<WeighedFeature> all;
    for (const Feature& feature : own.features) {
        const FeatureIndex::Entry* entry = index.find(feature.hash);
        if (entry == nullptr)
            continue;
        all.push_back({feature, entry, {}});
        // If both programs repeat the feature, its occurrences are matched in order.
        if (QList<CodeRange>& places = theirs[feature.hash]; !places.isEmpty())
            all.back().other = places.size() > 1 ? places.takeFirst() : places.first();
    }
    return all;
}

/// A statement matches if the other program has a good part of its features. `side` is the index
/// of this program in each match.
std::vector<Evidence::Match> passagesOf(const std::vector<WeighedFeature>& features, int side) {
    struct Tally {
        double total = 0;
        double shared = 0;
        const WeighedFeature* best = nullptr;
    };
    std::map<std::pair<int, int>, Tally> statements;
    for (const WeighedFeature& each : features) {
        if (each.feature.kind != Feature::Kind::Structure)
            continue;
        Tally& tally = statements[{each.feature.range.file, each.feature.range.start}];
        tally.total += each.weight();
        tally.shared += each.other ? each.weight() : 0;
        if (each.other && (tally.best == nullptr || each.weight() > tally.best->weight()))
            tally.best = &each;
    }
    std::vector<Evidence::Match> passages;
    for (const auto& [place, tally] : statements) {
        if (tally.best == nullptr || 3 * tally.shared < tally.total)
            continue;
        Evidence::Match& match = passages.emplace_back();
        match[side] = tally.best->feature.range;
        match[1 - side] = tally.best->other.value_or(CodeRange());
    }
    return passages;
}

std::vector<Evidence::Clue> cluesOf(std::vector<WeighedFeature> features,
                                    const QList<SourceFile>& files) {
    using Kind = Feature::Kind;
    constexpr double leastRarity = 0.5;
    constexpr int mostOfAKind = 2;
    constexpr std::size_t mostClues = 6;
    std::erase_if(features, [](const WeighedFeature& each) {
        return !each.other || each.entry->rarity < leastRarity || each.entry->kind == Kind::Word ||
               (each.weight() < 0.5 && each.entry->kind != Kind::Misspelling &&
                each.entry->kind != Kind::Number);
    });
    std::ranges::stable_sort(features, std::greater(), [](const WeighedFeature& each) {
        return std::tuple(each.entry->kind, each.weight(),
                          each.feature.range.end - each.feature.range.start);
    });
    std::vector<Evidence::Clue> clues;
    for (const auto& [feature, entry, other] : features) {
        const CodeRange& range = feature.range;
        const QString quote = excerpt(
            files[range.file].text.mid(range.start, range.end - range.start).simplified(), 70);
        if (std::ranges::count(clues, entry->kind, &Evidence::Clue::kind) < mostOfAKind &&
            std::ranges::count(clues, quote, &Evidence::Clue::quote) == 0)
            clues.push_back(
                {entry->kind, {range, other.value_or(CodeRange())}, quote, entry->holders - 2});
        if (clues.size() == mostClues)
            break;
    }
    return clues;
}

} // namespace

QString Evidence::Clue::label() const {
    switch (kind) {
    case Feature::Kind::Structure:
        return Text::tr("Matching code");
    case Feature::Kind::Name:
        return Text::tr("The same name");
    case Feature::Kind::Message:
    case Feature::Kind::Word:
        return Text::tr("The same text");
    case Feature::Kind::Comment:
        return Text::tr("The same comment");
    case Feature::Kind::Number:
        return Text::tr("The same number");
    case Feature::Kind::UnusedVariable:
        return Text::tr("The same unused variable");
    case Feature::Kind::Mistake:
        return Text::tr("The same likely mistake");
    case Feature::Kind::Misspelling:
        return Text::tr("The same unusual spelling");
    }
    return {};
}

QString Evidence::Clue::text() const {
    return (others == 0 ? Text::tr("%1: %2  (nobody else)").arg(label(), quote)
            : others == 1
                ? Text::tr("%1: %2  (and 1 other student)").arg(label(), quote)
                : Text::tr("%1: %2  (and %3 other students)").arg(label(), quote, grouped(others)));
}

Evidence Evidence::of(const Similarity& similarity, const Similarity::Pair& pair) {
    const QList<SourceFile>& files = similarity.students()[pair.a].files;
    const Fingerprint first = Fingerprint::of(files, Cancel());
    const Fingerprint second = Fingerprint::of(similarity.students()[pair.b].files, Cancel());
    const std::vector<WeighedFeature> features = weighed(first, second, similarity.index());
    return {{passagesOf(features, 0), passagesOf(weighed(second, first, similarity.index()), 1)},
            cluesOf(features, files)};
}

} // namespace warren
