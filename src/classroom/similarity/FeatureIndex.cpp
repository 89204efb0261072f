#include "classroom/similarity/FeatureIndex.h"

#include <cmath>

namespace warren {
namespace {

/// Returns the size to which shared code is compared. It is nearer the smaller program's, so that
/// padding a copy hides little.
double commonSize(double first, double second) {
    const double smaller = std::min(first, second);
    return smaller + 0.3 * (std::max(first, second) - smaller);
}

/// Returns 1 for a feature with about one author, falling quickly to 0 as the other authors use it.
double rarityOf(double writers, double authors) {
    const double share = std::max(0.0, writers - 1.2) / (authors + 1);
    return 1 - std::log1p(10 * share) / std::log1p(10);
}

/// Returns the ways to misspell a word by leaving out, doubling or swapping an inner letter, or by
/// using the wrong vowel.
QStringList slipsOf(const QString& word) {
    QStringList slips;
    for (qsizetype at = 1; at + 1 < word.size(); ++at) {
        slips << QString(word).remove(at, 1);
        if (word[at] != word[at + 1])
            slips << word.left(at) + word[at + 1] + word[at] + word.mid(at + 2);
        for (const QChar letter : QString("aeiou"))
            if (letter != word[at] && QStringView(u"aeiou").contains(word[at]))
                slips << QString(word).replace(at, 1, letter);
        slips << QString(word).insert(at, word[at]);
    }
    return slips;
}

} // namespace

float FeatureIndex::Weights::*FeatureIndex::partFor(Feature::Kind kind) {
    return kind == Feature::Kind::Structure ? &Weights::structure
           : kind < Feature::Kind::Comment  ? &Weights::wording
                                            : &Weights::oddities;
}

void FeatureIndex::add(std::vector<Feature> features, const QList<SourceFile>& files) {
    const auto student = static_cast<int>(students_.size());
    students_.emplace_back();
    // A feature counts once, however often the program repeats it.
    std::ranges::stable_sort(
        features, {}, [](const Feature& each) { return std::pair(each.hash, -each.weight); });
    QSet<int> counted{0};
    const Feature* previous = nullptr;
    for (const Feature& feature : features) {
        if (const Feature* before = std::exchange(previous, &feature);
            before != nullptr && before->hash == feature.hash)
            continue;
        if (feature.function != 0 && !functions_.contains(feature.function)) {
            functions_[feature.function] = static_cast<int>(functionHolders_.size());
            functionHolders_.push_back(0);
        }
        const int function = functions_.value(feature.function);
        if (!counted.contains(function))
            ++functionHolders_[*counted.insert(function)];
        postings_.push_back({feature.hash, student, feature.weight, function, feature.kind});
        if (const CodeRange& range = feature.range; feature.kind == Feature::Kind::Word)
            words_[feature.hash] =
                files[range.file].text.mid(range.start, range.end - range.start).toLower();
    }
}

void FeatureIndex::finish(const Cancel& cancel) {
    std::ranges::sort(postings_, {},
                      [](const Posting& each) { return std::pair(each.hash, each.student); });
    for (int index = 0; index < std::ssize(postings_); ++index) {
        const Posting& posting = postings_[index];
        if (entries_.empty() || entries_.back().hash != posting.hash)
            entries_.push_back({posting.hash, posting.kind, index});
        ++entries_.back().holders;
        students_[posting.student].emplace_back(entries_.size() - 1, index);
    }
    findMisspellings();
    sumTotals();
    const std::vector<double> rings = ringSizes(cancel);
    double authors = 0;
    for (std::size_t student = 0; student < rings.size(); ++student)
        authors += students_[student].empty() ? 0 : 1 / rings[student];
    for (Entry& entry : entries_) {
        // Students who share a long function, statement for statement, count as one writer of its
        // features.
        double writers = 0;
        for (const Posting& posting : postingsOf(entry))
            writers +=
                1 / std::max<double>(rings[posting.student], functionHolders_[posting.function]);
        // Wording that an exercise suggests is weaker evidence than code that is just as common.
        const double rarity = rarityOf(writers, authors);
        entry.rarity =
            static_cast<float>(entry.kind == Feature::Kind::Structure ? rarity : rarity * rarity);
    }
    sumTotals();
}

/// A word is taken to be misspelt if it is one slip away from a word that more students use.
void FeatureIndex::findMisspellings() {
    constexpr qsizetype shortestWord = 6;
    QHash<QString, Entry*> entryOf;
    for (Entry& entry : entries_)
        if (entry.kind == Feature::Kind::Word && entry.holders > 1)
            entryOf[words_[entry.hash]] = &entry;
    for (auto right = entryOf.cbegin(); right != entryOf.cend(); ++right) {
        if (right.key().size() < shortestWord)
            continue;
        for (const QString& slip : slipsOf(right.key())) {
            Entry* wrong = entryOf.value(slip);
            if (wrong == nullptr || wrong->holders >= right.value()->holders)
                continue;
            wrong->kind = Feature::Kind::Misspelling;
            for (int index = 0; index < wrong->holders; ++index)
                postings_[wrong->first + index].weight = 1;
        }
    }
    words_.clear();
}

std::span<const FeatureIndex::Posting> FeatureIndex::postingsOf(const Entry& entry) const {
    return {&postings_[entry.first], static_cast<std::size_t>(entry.holders)};
}

void FeatureIndex::sumTotals() {
    totals_.assign(students_.size(), {});
    for (const Entry& entry : entries_)
        for (const Posting& posting : postingsOf(entry))
            totals_[posting.student].*partFor(entry.kind) += posting.weight * entry.rarity;
}

std::vector<FeatureIndex::Weights> FeatureIndex::sharedWithEarlier(int student) const {
    std::vector<Weights> shared(student);
    for (const auto& [index, own] : students_[student]) {
        const Entry& entry = entries_[index];
        const auto part = partFor(entry.kind);
        const float weight = postings_[own].weight;
        for (int other = entry.first; other < own; ++other)
            shared[postings_[other].student].*part +=
                std::min(weight, postings_[other].weight) * entry.rarity;
    }
    return shared;
}

/// Returns for each student roughly how many students have much the same program.
std::vector<double> FeatureIndex::ringSizes(const Cancel& cancel) const {
    std::vector<double> sizes(students_.size(), 1);
    for (int b = 0; b < std::ssize(students_); ++b) {
        cancel.check();
        const std::vector<Weights> shared = sharedWithEarlier(b);
        for (int a = 0; a < b; ++a) {
            const double overlap =
                shared[a].structure / (commonSize(totals_[a].structure, totals_[b].structure) + 1);
            // Two programs start to count as one at 65% overlap, and fully so at 90%.
            const double sameness = std::clamp((overlap - 0.65) / 0.25, 0.0, 1.0);
            sizes[a] += sameness;
            sizes[b] += sameness;
        }
    }
    return sizes;
}

/// The score is the share of the structure that two programs have in common. Shared wording
/// and oddities multiply the odds of that share, so alone they flag nobody. The constants were
/// chosen on the practice classes of tests/benchmark/copies.py.
std::vector<double> FeatureIndex::scoresOf(int student) const {
    constexpr double mostOddities = 2;
    std::vector<double> scores;
    const Weights& own = totals_[student];
    for (const Weights& shared : sharedWithEarlier(student)) {
        const Weights& other = totals_[scores.size()];
        const double size = commonSize(own.structure, other.structure);
        // Short programs are often alike by chance, so each pair is taken to have some more code
        // that differs. Chance seldom explains a match of every last feature.
        const double doubt = 20 - 15 * std::pow(shared.structure / std::max(1.0, size), 10);
        const double wording = shared.wording / (commonSize(own.wording, other.wording) + 4);
        const double odds = shared.structure / (size - shared.structure + doubt) *
                            std::exp(2.5 * wording) *
                            std::pow(1 + std::min<double>(shared.oddities, mostOddities), 1.5);
        scores.push_back(odds / (1 + odds));
    }
    return scores;
}

const FeatureIndex::Entry* FeatureIndex::find(std::size_t hash) const {
    const auto found = std::ranges::lower_bound(entries_, hash, {}, &Entry::hash);
    return found != entries_.end() && found->hash == hash ? &*found : nullptr;
}

} // namespace warren
